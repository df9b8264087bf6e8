#include "core/practice/sheet_drawing.h"

namespace sudoduel {
namespace {

template <typename Enum>
Enum turnedOnce(Enum value, int count, Turn turn)
{
    return static_cast<Enum>((static_cast<int>(value) + (turn == Turn::Forwards ? 1 : count - 1)) % count);
}

void dropTints(MarkDrawing &drawing, const auto &goes)
{
    for (const MarkDrawing before = drawing; const TintedMark &tinted : before.tints()) {
        if (goes(tinted.mark))
            drawing.set(TintedMark{tinted.mark, Tint::None});
    }
}

void dropLinks(MarkDrawing &drawing, const auto &goes)
{
    for (const MarkDrawing before = drawing; const MarkLink &link : before.links()) {
        if (goes(link.from) || goes(link.to))
            drawing.set(MarkLink{link.from, link.to, LinkKind::None});
    }
}

} // namespace

MarkDrawing shownDrawing(const Sheet &sheet)
{
    const auto isHidden = [&sheet](Candidate mark) { return !sheet.shows(mark); };
    MarkDrawing shown = sheet.drawing;
    dropTints(shown, isHidden);
    dropLinks(shown, isHidden);
    return shown;
}

Sheet withNextTint(Sheet sheet, CellSet cells, Digit digit, Turn turn)
{
    cells &= sheet.cellsMarked(digit);
    if (cells.empty())
        return sheet;
    const Tint tint = turnedOnce(sheet.drawing.tintOf({cells.first(), digit}), tintCount, turn);
    for (const Cell cell : cells)
        sheet.drawing.set(TintedMark{{cell, digit}, tint});
    return sheet;
}

Sheet withNextLink(Sheet sheet, Candidate from, Candidate to, Turn turn)
{
    if (!sheet.shows(from) || !sheet.shows(to))
        return sheet;
    const LinkKind kind = sheet.drawing.linkBetween(from, to);
    if (kind == LinkKind::None && std::ssize(sheet.drawing.links()) == MarkDrawing::mostLinks)
        dropLinks(sheet.drawing, [&sheet](Candidate mark) { return !sheet.shows(mark); });
    sheet.drawing.set(MarkLink{from, to, turnedOnce(kind, linkKindCount, turn)});
    return sheet;
}

Sheet withoutTints(Sheet sheet, CellSet cells)
{
    dropTints(sheet.drawing, [cells](Candidate mark) { return cells.contains(mark.cell); });
    return sheet;
}

Sheet withoutLinks(Sheet sheet, CellSet cells)
{
    dropLinks(sheet.drawing, [cells](Candidate mark) { return cells.contains(mark.cell); });
    return sheet;
}

} // namespace sudoduel
