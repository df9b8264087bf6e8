#pragma once

#include "core/binary/line_board.h"

namespace sudoduel {

/// Decides whether the totals of all lines can be met at once, whatever the other rules say. That is
/// a flow problem, which search alone takes exponential time over.
class TotalCheck
{
public:
    explicit TotalCheck(const LineLogic &logic);

    /// Quickest for a board like the last one, since it mends the filling that it found for that.
    bool canBeMet(const LineBoard &board);

private:
    void flip(int row, int column);
    void shed(const LineBoard &board, Line line);
    /// Finds the row one more 1, moving other rows' out of the way.
    bool augment(const LineBoard &board, int row, Positions &seenColumns);

    int m_side;
    PerLine<Positions> m_ones;
    /// How many ones each line lacks.
    PerLine<int> m_lacking;
};

} // namespace sudoduel
