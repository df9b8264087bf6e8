#pragma once

#include "core/practice/sheet.h"

namespace sudoduel {

/// The marks of a Sudoku that are missing only because an entry rules them out. They are worked out from
/// the steps of a game, so a save does not hold them.
class CleanedMarks
{
public:
    /// What they become with one more step.
    CleanedMarks after(const Grid &clues, const Sheet &before, const Sheet &next) const;
    /// The sheet with those of them that none of its entries rules out any longer.
    Sheet givenBack(Sheet sheet) const;

private:
    /// Each cell's centre, then each cell's corners, then the margins.
    std::array<DigitSet, 2 * Cell::count + 18> m_marks{};
};

} // namespace sudoduel
