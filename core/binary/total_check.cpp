#include "core/binary/total_check.h"

#include <bit>

namespace sudoduel {

using enum Line::Kind;

TotalCheck::TotalCheck(const LineLogic &logic)
    : m_side(logic.side)
{
    for (const Line line : linesWithin(m_side))
        m_lacking[line] = logic.totals[line];
}

bool TotalCheck::canBeMet(const LineBoard &board)
{
    for (int row = 0; row < m_side; ++row) {
        const LineCells cells = board[{Row, row}];
        for (Positions wrong = (m_ones[{Row, row}] & cells.filled()) ^ cells.ones; wrong != 0;
             wrong &= wrong - 1)
            flip(row, std::countr_zero(wrong));
    }
    for (int number = 0; number < m_side; ++number) {
        shed(board, {Row, number});
        shed(board, {Column, number});
    }
    for (int row = 0; row < m_side; ++row) {
        while (m_lacking[{Row, row}] > 0) {
            if (Positions seenColumns = 0; !augment(board, row, seenColumns))
                return false;
        }
    }
    return m_lacking.values == PerLine<int>().values;
}

void TotalCheck::flip(int row, int column)
{
    const int change = (m_ones[{Row, row}] >> column & 1) != 0 ? 1 : -1;
    m_ones[{Row, row}] ^= 1U << column;
    m_ones[{Column, column}] ^= 1U << row;
    m_lacking[{Row, row}] += change;
    m_lacking[{Column, column}] += change;
}

void TotalCheck::shed(const LineBoard &board, Line line)
{
    for (Positions loose = m_ones[line] & ~board[line].ones; loose != 0 && m_lacking[line] < 0;
         loose &= loose - 1) {
        const Spot spot = line.spot(std::countr_zero(loose));
        flip(spot.row(), spot.column());
    }
}

bool TotalCheck::augment(const LineBoard &board, int row, Positions &seenColumns)
{
    const Positions free =
        positionsWithin(m_side) & ~(board[{Row, row}].filled() | m_ones[{Row, row}] | seenColumns);
    seenColumns |= free;
    for (Positions left = free; left != 0; left &= left - 1) {
        if (m_lacking[{Column, std::countr_zero(left)}] > 0) {
            flip(row, std::countr_zero(left));
            return true;
        }
    }
    for (Positions left = free; left != 0; left &= left - 1) {
        const Line column{Column, std::countr_zero(left)};
        for (Positions loose = m_ones[column] & ~board[column].ones; loose != 0; loose &= loose - 1) {
            if (augment(board, std::countr_zero(loose), seenColumns)) {
                flip(std::countr_zero(loose), column.number);
                flip(row, column.number);
                return true;
            }
        }
    }
    return false;
}

} // namespace sudoduel
