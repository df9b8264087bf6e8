#include "core/sudoku/candidates.h"

namespace sudoduel {

Candidates::Candidates(const Grid &grid)
    : m_open(grid.emptyCells())
{
    m_cells.fill(m_open);
    for (const Cell cell : CellSet::all() - m_open)
        m_cells[grid.at(cell)->index()] -= peersOf(cell);
    for (const Digit digit : DigitSet::all()) {
        for (const Cell cell : of(digit))
            m_digits[cell].insert(digit);
    }
}

CellSet Candidates::cellsWith(int count) const
{
    CellSet cells;
    for (const Cell cell : m_open) {
        if (in(cell).size() == count)
            cells.insert(cell);
    }
    return cells;
}

void Candidates::place(Candidate candidate)
{
    for (const Digit digit : in(candidate.cell))
        m_cells[digit.index()].erase(candidate.cell);
    m_digits[candidate.cell] = {};
    m_open.erase(candidate.cell);
    eliminate(candidate.digit, peersOf(candidate.cell));
}

void Candidates::eliminate(Digit digit, CellSet cells)
{
    for (const Cell cell : cells &of(digit))
        m_digits[cell].erase(digit);
    m_cells[digit.index()] -= cells;
}

} // namespace sudoduel
