#include "core/puzzle/unit.h"

namespace sudoduel {
namespace {

constexpr CellSet collectCells(Unit unit)
{
    CellSet cells;
    for (int position = 0; position < 9; ++position)
        cells.insert(unit.cell(position));
    return cells;
}

} // namespace

constinit const std::array<CellSet, Unit::count> Unit::cellsByUnit = [] {
    std::array<CellSet, Unit::count> table{};
    for (const Unit unit : UnitSet::all())
        table[unit.index()] = collectCells(unit);
    return table;
}();

constinit const std::array<CellSet, Cell::count> peersByCell = [] {
    std::array<CellSet, Cell::count> table{};
    for (const Cell cell : CellSet::all()) {
        for (const Unit unit : unitsOf(cell))
            table[cell.index()] |= collectCells(unit);
        table[cell.index()].erase(cell);
    }
    return table;
}();

CellSet commonPeersOf(CellSet cells)
{
    CellSet common = CellSet::all();
    for (const Cell cell : cells)
        common &= peersOf(cell);
    return common;
}

} // namespace sudoduel
