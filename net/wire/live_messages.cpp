#include "net/wire/live_messages.h"

namespace sudoduel {
namespace {

bool isTimeLeft(int seconds)
{
    return seconds >= 0 && std::chrono::seconds(seconds) <= std::chrono::hours(24);
}

} // namespace

CellBits bitsOf(CellSet cells)
{
    CellBits bits;
    for (const Cell cell : cells)
        bits.data[cell.index() / 8] |= static_cast<unsigned char>(1U << (cell.index() % 8));
    return bits;
}

CellSet cellsIn(const CellBits &bits)
{
    CellSet cells;
    for (const Cell cell : CellSet::all()) {
        if ((bits.data[cell.index() / 8] >> (cell.index() % 8) & 1) != 0)
            cells.insert(cell);
    }
    return cells;
}

int LiveBoard::percentDone() const
{
    const int toFill = Cell::count - cellsIn(clues).size();
    return toFill == 0 ? 100 : 100 * cellsIn(entries).size() / toFill;
}

bool LiveBoard::isValid() const
{
    const bool hasSpareBits = bitsOf(cellsIn(clues)) != clues || bitsOf(cellsIn(entries)) != entries;
    return !hasSpareBits && !cellsIn(clues).intersects(cellsIn(entries)) && isTimeLeft(secondsLeft);
}

bool LiveDuel::isValid() const
{
    return boards.size() == 2 && isTimeLeft(secondsLeft);
}

} // namespace sudoduel
