#include "core/practice/puzzle.h"

#include "core/binary/grading.h"
#include "core/binary/hints.h"
#include "core/binary/solver.h"
#include "core/practice/sheet.h"
#include "core/sudoku/singles.h"
#include "core/sudoku/solver.h"
#include "core/sudoku/technique_solver.h"

#include <algorithm>

namespace sudoduel {

Entries toEntries(const Grid &grid)
{
    Entries entries;
    for (const Cell cell : grid.filledCells())
        entries[cell] = grid.at(cell);
    return entries;
}

Entries toEntries(const BitGrid &bits)
{
    Entries entries;
    std::ranges::transform(bits.values, entries.values.begin(), [](std::optional<Bit> bit) {
        return bit ? std::optional(entryOf(*bit)) : std::nullopt;
    });
    return entries;
}

Grid toGrid(const Entries &entries)
{
    Grid grid;
    for (const Cell cell : CellSet::all()) {
        if (entries[cell])
            grid.set(cell, *entries[cell]);
    }
    return grid;
}

BitGrid toBits(const Entries &entries)
{
    BitGrid bits;
    std::ranges::transform(entries.values, bits.values.begin(), [](std::optional<Digit> entry) {
        return entry ? std::optional(bitOf(*entry)) : std::nullopt;
    });
    return bits;
}

PuzzleKind Puzzle::kind() const
{
    return visit(Overloaded{[](const Grid &) { return PuzzleKind::Sudoku; },
                            [](const BinaryPuzzle &puzzle) { return kindOf(puzzle); }});
}

int Puzzle::side() const
{
    return visit(Overloaded{[](const Grid &) { return Digit::count; },
                            [](const BinaryPuzzle &puzzle) { return sideOf(puzzle); }});
}

Entries Puzzle::clues() const
{
    return visit(Overloaded{[](const Grid &grid) { return toEntries(grid); },
                            [](const BinaryPuzzle &puzzle) { return toEntries(cluesOf(puzzle)); }});
}

SpotSet Puzzle::openSpots() const
{
    const Entries given = clues();
    SpotSet open;
    for (const Spot spot : spotsWithin(side())) {
        if (!given[spot])
            open.insert(spot);
    }
    return open;
}

std::optional<Entries> Puzzle::solution() const
{
    return visit([](const auto &content) {
        const auto found = solve(content);
        return found.count == 1 ? std::optional(toEntries(found.first)) : std::nullopt;
    });
}

Grade Puzzle::grade() const
{
    return visit(Overloaded{[](const Grid &grid) { return solveByTechniques(grid).grade; },
                            [](const BinaryPuzzle &puzzle) { return gradeOf(puzzle); }});
}

std::optional<Digit> Puzzle::unspokenValue() const
{
    return kind() == PuzzleKind::Aquarium ? std::optional(entryOf(Bit::Zero)) : std::nullopt;
}

SpotSet Puzzle::clashesIn(const Entries &board) const
{
    return visit(
        Overloaded{[&](const Grid &) { return SpotSet(sudoduel::clashesIn(toGrid(board))); },
                   [&](const BinaryPuzzle &puzzle) { return sudoduel::clashesIn(puzzle, toBits(board)); }});
}

bool Puzzle::followsAtOnce(const Entries &board, Spot spot, Digit value) const
{
    return visit(Overloaded{
        [&](const Grid &) {
            return std::ranges::count(findSingles(Candidates(toGrid(board))), Candidate{spot.toCell(), value},
                                      &Single::candidate)
                   > 0;
        },
        [&](const BinaryPuzzle &puzzle) {
            return sudoduel::followsAtOnce(puzzle, toBits(board), spot, bitOf(value));
        },
    });
}

std::vector<Grade> gradesOf(PuzzleKind kind)
{
    using enum Grade;
    return kind == PuzzleKind::Sudoku ? std::vector{Beginner, Easy, Medium, Hard, Expert}
                                      : std::vector{Easy, Medium, Hard};
}

} // namespace sudoduel
