#pragma once

#include "core/binary/puzzle.h"
#include "core/puzzle/grid.h"
#include "core/sudoku/technique.h"

namespace sudoduel {

/// What stands in the cells of a puzzle of any kind. Each kind numbers its values from 1.
using Entries = PerSpot<std::optional<Digit>>;

constexpr Digit entryOf(Bit bit)
{
    return Digit(static_cast<int>(bit) + 1);
}

constexpr Bit bitOf(Digit entry)
{
    return entry.value() == 1 ? Bit::Zero : Bit::One;
}

Entries toEntries(const Grid &grid);
Entries toEntries(const BitGrid &bits);
Grid toGrid(const Entries &entries);
BitGrid toBits(const Entries &entries);

/// A puzzle of any kind, with all that practice needs to know of its rules.
class Puzzle
{
public:
    // NOLINTBEGIN(google-explicit-constructor): each of them is one.
    Puzzle(const Grid &clues = {})
        : m_content(clues)
    {}
    Puzzle(const BinaryPuzzle &puzzle)
        : m_content(puzzle)
    {}
    // NOLINTEND(google-explicit-constructor)

    /// `visitor` must take each kind, so that the compiler finds every place that a new one concerns.
    template <typename Visitor>
    auto visit(const Visitor &visitor) const
    {
        return std::visit(visitor, m_content);
    }
    /// Null for the other kinds.
    const Grid *sudoku() const { return std::get_if<Grid>(&m_content); }
    const BinaryPuzzle *binary() const { return std::get_if<BinaryPuzzle>(&m_content); }

    PuzzleKind kind() const;
    int side() const;
    /// How many values a cell can take.
    int valueCount() const { return sudoku() ? Digit::count : 2; }
    Entries clues() const;
    /// The cells that a player fills.
    SpotSet openSpots() const;

    /// Nothing unless there is exactly one.
    std::optional<Entries> solution() const;
    /// There must be one solution. For a large, hard puzzle this is slow.
    Grade grade() const;
    /// What a cell that is left blank counts as, if anything: nobody has to mark an Aquarium's air.
    std::optional<Digit> unspokenValue() const;

    /// The filled cells that visibly break a rule.
    SpotSet clashesIn(const Entries &board) const;
    /// Whether the simplest kind of step gives that empty spot that value. The board may be wrong.
    bool followsAtOnce(const Entries &board, Spot spot, Digit value) const;

    bool operator==(const Puzzle &) const = default;

private:
    std::variant<Grid, BinaryPuzzle> m_content;
};

/// The grades that puzzles of a kind come in, easiest first.
std::vector<Grade> gradesOf(PuzzleKind kind);

} // namespace sudoduel
