#pragma once

#include "core/match/match.h"

namespace sudoduel::test {

/// The worked example of docs/rules.md, with 43 empty cells.
constexpr const char *exampleLine =
    "8...2.91.23451...771..8..546..1..3.5185...72..4.6.28...68...4........162...4.753.";
constexpr const char *exampleSolutionLine =
    "856724913234519687719386254692178345185943726347652891568231479473895162921467538";

inline Grid gridOf(std::string_view line)
{
    return Grid::fromLine(line).value();
}

inline Cell cellNamed(std::string_view name)
{
    return Cell::fromName(name).value();
}

inline action::Place rightMove(Cell cell)
{
    return {cell, *gridOf(exampleSolutionLine).at(cell)};
}

inline action::Place wrongMove(Cell cell)
{
    return {cell, Digit(rightMove(cell).digit.value() % 9 + 1)};
}

inline Setup exampleSetup(Loadout red = defaultLoadout, Loadout blue = defaultLoadout)
{
    return {Mode::Duel, {gridOf(exampleLine)}, 7, defaultTimeLimit, {{"Red", 0, red}, {"Blue", 1, blue}}};
}

constexpr SeatIndex red = 0;
constexpr SeatIndex blue = 1;

/// A duel on the example, with short ways to play it and look at it.
struct Duel
{
    Match match{exampleSetup()};

    /// Gives the refusal, if the command was refused.
    std::optional<Refusal> play(Millis at, SeatIndex seat, const Action &action,
                                std::optional<Millis> madeAt = {})
    {
        const Events events = match.apply({at, madeAt.value_or(at), seat, action});
        const auto *refused = events.empty() ? nullptr : std::get_if<event::Refused>(&events.front().what);
        return refused ? std::optional(refused->reason) : std::nullopt;
    }

    /// Fills cells in reading order until `left` are empty.
    void fillUntil(int left, SeatIndex seat, Millis at = 0ms)
    {
        while (emptyCells(seat).size() > left && !play(at, seat, rightMove(emptyCells(seat).first()))) {
        }
    }

    /// Fills cells in reading order until the seat has at least `wanted` points.
    void earn(int wanted, SeatIndex seat, Millis at = 0ms)
    {
        while (points(seat) < wanted && !play(at, seat, rightMove(emptyCells(seat).first()))) {
        }
    }

    const SeatState &state(SeatIndex seat) const { return match.state().seats[seat]; }
    CellSet emptyCells(SeatIndex seat) const { return state(seat).grid.emptyCells(); }
    int points(SeatIndex seat) const { return match.state().points[seat]; }
};

} // namespace sudoduel::test
