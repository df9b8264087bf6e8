#include "core/practice/sheet.h"

#include "core/sudoku/candidates.h"

namespace sudoduel {
namespace {

bool has(const CellNotes &notes, Tool tool, Digit digit)
{
    if (tool == Tool::Digit || tool == Tool::Colour)
        return (tool == Tool::Digit ? notes.entry : notes.colour) == digit;
    return (tool == Tool::Centre ? notes.centre : notes.corner).contains(digit);
}

void set(CellNotes &notes, Tool tool, Digit digit, bool on)
{
    if (tool == Tool::Digit || tool == Tool::Colour)
        (tool == Tool::Digit ? notes.entry : notes.colour) = on ? std::optional(digit) : std::nullopt;
    else if (has(notes, tool, digit) != on)
        (tool == Tool::Centre ? notes.centre : notes.corner).toggle(digit);
}

void cleanAround(Sheet &sheet, Cell cell, Digit digit)
{
    for (const Cell peer : peersOf(cell)) {
        sheet.cells[peer].centre.erase(digit);
        sheet.cells[peer].corner.erase(digit);
    }
    for (const UnitKind kind : {UnitKind::Row, UnitKind::Column})
        sheet.margins[unitOf(cell, kind).index()].erase(digit);
}

CellSet cellsWhere(const auto &holds)
{
    CellSet cells;
    for (const Cell cell : CellSet::all()) {
        if (holds(cell))
            cells.insert(cell);
    }
    return cells;
}

} // namespace

Grid Sheet::gridOver(const Grid &clues) const
{
    Grid grid = clues;
    for (const Cell cell : clues.emptyCells()) {
        if (cells[cell].entry)
            grid.set(cell, *cells[cell].entry);
    }
    return grid;
}

CellSet Sheet::cellsMarked(Digit digit) const
{
    return cellsWhere([&](Cell cell) { return shows({cell, digit}); });
}

CellSet Sheet::cellsWithTwoMarks() const
{
    return cellsWhere([this](Cell cell) { return !cells[cell].entry && cells[cell].centre.size() == 2; });
}

Sheet written(Sheet sheet, const Grid &clues, CellSet cells, Tool tool, Digit digit, bool autoClean)
{
    if (tool != Tool::Colour)
        cells &= (tool == Tool::Digit ? clues : sheet.gridOver(clues)).emptyCells();
    bool adds = false;
    for (const Cell cell : cells)
        adds = adds || !has(sheet.cells[cell], tool, digit);
    for (const Cell cell : cells)
        set(sheet.cells[cell], tool, digit, adds);
    if (tool == Tool::Digit && adds && autoClean) {
        for (const Cell cell : cells - clashesIn(sheet.gridOver(clues)))
            cleanAround(sheet, cell, digit);
    }
    return sheet;
}

Sheet erased(Sheet sheet, CellSet cells)
{
    using Layer = void (*)(CellNotes &);
    const Sheet before = sheet;
    for (const Layer wipe : std::array<Layer, 3>{[](CellNotes &notes) { notes.entry.reset(); },
                                                 [](CellNotes &notes) { notes.centre = notes.corner = {}; },
                                                 [](CellNotes &notes) { notes.colour.reset(); }}) {
        for (const Cell cell : sheet == before ? cells : CellSet())
            wipe(sheet.cells[cell]);
    }
    return sheet;
}

Sheet erasedWith(Tool tool, const Sheet &sheet, CellSet cells)
{
    Sheet result = sheet;
    for (const Cell cell : cells) {
        CellNotes &notes = result.cells[cell];
        if (tool == Tool::Colour)
            notes.colour.reset();
        else if (tool != Tool::Digit && !notes.entry)
            (tool == Tool::Centre ? notes.centre : notes.corner) = {};
    }
    return tool == Tool::Colour || result != sheet ? result : erased(sheet, cells);
}

Sheet withAllMarks(Sheet sheet, const Grid &clues)
{
    const Candidates candidates(sheet.gridOver(clues));
    for (const Cell cell : candidates.openCells()) {
        DigitSet &marks = sheet.cells[cell].centre;
        marks = candidates.in(cell) & (marks.empty() ? DigitSet::all() : marks);
    }
    return sheet;
}

CellSet cellsLike(const Sheet &sheet, const Grid &clues, Cell cell)
{
    const Grid grid = sheet.gridOver(clues);
    const CellNotes &notes = sheet.cells[cell];
    return cellsWhere([&](Cell other) {
        if (grid.isFilled(cell))
            return grid.at(other) == grid.at(cell);
        if (notes.colour)
            return sheet.cells[other].colour == notes.colour;
        return !grid.isFilled(other) && sheet.cells[other].shownMarks() == notes.shownMarks();
    });
}

CellSet clashesIn(const Grid &grid)
{
    CellSet clashes;
    const CellSet filled = grid.filledCells();
    for (const Cell cell : filled) {
        for (const Cell peer : peersOf(cell) & filled) {
            if (grid.at(peer) == grid.at(cell))
                clashes.insert(cell);
        }
    }
    return clashes;
}

} // namespace sudoduel
