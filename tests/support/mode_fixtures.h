#pragma once

#include "core/sudoku/candidates.h"
#include "core/sudoku/disguise.h"
#include "tests/support/fixtures.h"

namespace sudoduel::test {

// From Peter Norvig's "Solving Every Sudoku Puzzle". Plain backtracking is very slow on both.
inline constexpr const char *impossibleLine =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
inline constexpr const char *manySolutionsLine =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

/// So many digits, each clashing with none before it. They need not have a solution.
inline Grid scatteredDigits(int count, Random &random)
{
    Grid grid;
    Candidates candidates(grid);
    for (; count > 0; --count) {
        const Cell cell = random.pick(candidates.openCells() - candidates.cellsWith(0));
        const Digit digit = random.pick(candidates.in(cell));
        grid.set(cell, digit);
        candidates.place({cell, digit});
    }
    return grid;
}

/// As many seats as the mode takes, on alternate teams, and seat 0 to move. In a contest, each later pair of
/// rivals has a disguise of the puzzle.
inline Setup setupOf(Mode mode, const Grid &clues = gridOf(exampleLine), Loadout loadout = defaultLoadout)
{
    const ModeRule &rule = ruleOf(mode);
    Setup setup{mode, {clues}, 7, standardLimitOf(mode)};
    Random random(1);
    for (SeatIndex seat = 0; seat < rule.mostSeats; ++seat) {
        const int puzzle = rule.isContest() ? seat / rule.teams : 0;
        if (puzzle == std::ssize(setup.puzzles))
            setup.puzzles.push_back(disguised(clues, random));
        setup.seats.push_back({"Seat " + std::to_string(seat), seat % rule.teams, loadout, puzzle});
    }
    if (rule.hasTurns())
        setup.first = 0;
    return setup;
}

/// A match of any mode, with short ways to play it and look at it.
struct Game
{
    Match match;

    explicit Game(const Setup &setup)
        : match(setup)
    {}

    /// Gives the refusal, if the command was refused.
    std::optional<Refusal> play(Millis at, SeatIndex seat, const Action &action)
    {
        const Command command{at, at, seat, action};
        const std::optional<Refusal> refusal = match.refusalOf(command);
        match.apply(command);
        return refusal;
    }

    /// In a race, the right digit for the first empty cell of that seat's grid.
    action::Place nextMove(SeatIndex grid) const
    {
        const Cell cell = emptyCells(grid).first();
        return {cell, *match.state().course->solutions[grid].at(cell), grid};
    }

    /// In a race, fills the seat's cells in reading order until `left` are empty.
    void fillUntil(int left, SeatIndex seat, Millis at = 0ms)
    {
        while (emptyCells(seat).size() > left && !play(at, seat, nextMove(seat))) {
        }
    }

    const SeatState &state(SeatIndex seat = 0) const { return match.state().seats[seat]; }
    const TurnState &turn() const { return match.state().turn; }
    CellSet emptyCells(SeatIndex seat = 0) const { return state(seat).grid.emptyCells(); }
    int points(TeamIndex team) const { return match.state().points[team]; }
    std::optional<Outcome> ending() const { return match.state().ending; }
};

} // namespace sudoduel::test
