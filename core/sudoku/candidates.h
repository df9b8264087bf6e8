#pragma once

#include "core/puzzle/grid.h"
#include "core/puzzle/unit.h"

#include <array>

namespace sudoduel {

/// A digit in a cell, whether placed or merely possible.
struct Candidate
{
    Cell cell;
    Digit digit;

    bool operator==(const Candidate &) const = default;
};

/// What can still go where, kept both by cell and by digit. A filled cell has no candidates.
class Candidates
{
public:
    /// Everything that the grid's digits leave possible.
    explicit Candidates(const Grid &grid);

    DigitSet in(Cell cell) const { return m_digits[cell]; }
    CellSet of(Digit digit) const { return m_cells[digit.index()]; }
    CellSet of(Digit digit, Unit unit) const { return of(digit) & unit.cells(); }
    CellSet openCells() const { return m_open; }
    /// The cells that have exactly `count` candidates.
    CellSet cellsWith(int count) const;

    void place(Candidate candidate);
    void eliminate(Digit digit, CellSet cells);

private:
    PerCell<DigitSet> m_digits;
    std::array<CellSet, Digit::count> m_cells{};
    CellSet m_open;
};

} // namespace sudoduel
