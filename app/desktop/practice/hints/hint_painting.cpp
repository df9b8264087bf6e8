#include "app/desktop/practice/hints/hint_painting.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/practice/hints/diagram_painting.h"
#include "app/desktop/practice/hints/step_form.h"

namespace sudoduel {
namespace {

UnitSet unitsInvolved(const CellHint &hint)
{
    if (hint.single)
        return hint.single->kind == SingleKind::Naked ? unitsOf(hint.candidate.cell)
                                                      : UnitSet{hint.single->unit};
    const std::optional<Step> &step = hint.step;
    if (!step)
        return {};
    // Links say more than lit lines would, and a set has its outline.
    const StepForm form = formOf(step->technique);
    return form <= StepForm::Fish || form == StepForm::SueDeCoq ? step->units : UnitSet();
}

/// Where a hidden single's digit cannot go.
CellSet forbiddenBy(const Single &single, CellSet empty)
{
    return single.kind == SingleKind::Naked ? CellSet()
                                            : (single.unit.cells() & empty) - CellSet{single.candidate.cell};
}

/// Rings the digits on the board that do the ruling out, and crosses the places that they forbid.
void paintSingle(QPainter &painter, const BoardGeometry &board, const Single &single, const Grid &grid)
{
    const auto [target, digit] = single.candidate;
    const double size = board.cellSize();
    CellSet witnesses;
    DigitSet seen;
    const CellSet forbidden = forbiddenBy(single, grid.emptyCells());
    CellSet unexplained = forbidden;
    for (const Cell cell : grid.filledCells()) {
        const bool limitsTarget = single.kind == SingleKind::Naked && peersOf(target).contains(cell)
                                  && !seen.contains(*grid.at(cell));
        if (!limitsTarget && !(grid.at(cell) == digit && peersOf(cell).intersects(unexplained)))
            continue;
        witnesses.insert(cell);
        seen.insert(*grid.at(cell));
        unexplained -= peersOf(cell);
    }
    for (const Cell cell : witnesses)
        paintBox(painter, inset(board.rectOf(cell), size * 0.08), size, {},
                 chalkPen(theme().cursor, size * 0.04));
    for (const Cell cell : forbidden)
        paintCross(painter, inset(board.rectOf(cell), size * 0.3), theme().error);
    paintDigit(painter, board.rectOf(target), digit, theme().boardBottom);
}

} // namespace

void paintShade(QPainter &painter, const QRectF &cell, const Shade &shade)
{
    const double size = cell.width();
    paintBox(painter, inset(cell, size * 0.04), size * 0.08,
             mixed(theme().boardTop, theme().hintShade, shade.bin == 0 ? 0.95 : 0.28));
    const QColor ink = shade.bin == 0 ? theme().boardBottom : theme().chalk;
    // Between the places of the candidates, and below them.
    for (int dot = 0; dot < 2 - shade.bin; ++dot) {
        const QRectF spot =
            squareAt(cell.bottomRight() - QPointF(0.355 + 0.29 * dot, 0.105) * size, size * 0.11);
        paintBox(painter, spot, size, shade.fills ? ink : QColor(), chalkPen(ink, size * 0.025));
    }
}

void paintInvolved(QPainter &painter, const QRectF &cell, bool bright)
{
    const double size = cell.width();
    paintBox(painter, inset(cell, size * 0.04), size * 0.08, faded(theme().hintShade, bright ? 0.95 : 0.08),
             chalkPen(theme().hintShade, size * 0.04));
}

HintPicture HintPicture::of(const HintLadder &ladder)
{
    HintPicture picture{.rung = ladder.rung(), .link = ladder.link()};
    if (ladder.hints())
        picture.grid = std::get<HintGrid>(ladder.hints()->found);
    if (const std::optional<std::size_t> index = ladder.focus())
        picture.focus = picture.grid.cells[*index];
    return picture;
}

CellSet HintPicture::brightCells() const
{
    if (focus)
        return rung == Rung::Why && !focus->single ? CellSet() : CellSet{focus->candidate.cell};
    CellSet cells;
    for (const CellHint &hint : grid.cells) {
        if (hint.bin == 0)
            cells.insert(hint.candidate.cell);
    }
    return cells;
}

CellSet HintPicture::explainedCells() const
{
    if (!focus)
        return {};
    CellSet cells{focus->candidate.cell};
    if (focus->step)
        return cells | diagramOf(*focus, grid.candidates).cells();
    for (const Reason &reason : focus->argument)
        cells.insert(reason.candidate.cell);
    return cells;
}

CellSet HintPicture::coveredCells() const
{
    if (rung != Rung::Why || !focus)
        return {};
    const CellSet empty = grid.candidates.openCells();
    return focus->single ? forbiddenBy(*focus->single, empty) | CellSet{focus->candidate.cell} : empty;
}

void paintHintShades(QPainter &painter, const BoardGeometry &board, const HintPicture &hint)
{
    if (!hint.focus) {
        for (const CellHint &each : hint.grid.cells)
            paintShade(painter, board.rectOf(each.candidate.cell),
                       {each.candidate.cell, each.bin, each.single.has_value()});
        return;
    }
    const bool isDiagram = hint.rung == Rung::Why && !hint.focus->single;
    CellSet lit;
    for (const Unit unit : unitsInvolved(*hint.focus))
        lit |= unit.cells();
    for (const Cell cell : lit)
        painter.fillRect(board.rectOf(cell), faded(theme().hintShade, isDiagram ? 0.12 : 0.2));
    if (isDiagram) {
        for (const Cell cell : diagramOf(*hint.focus, hint.grid.candidates, hint.link).cells() - lit)
            painter.fillRect(board.rectOf(cell), faded(theme().hintShade, 0.12));
        return;
    }
    for (const Cell cell : hint.explainedCells())
        paintInvolved(painter, board.rectOf(cell), hint.brightCells().contains(cell));
}

void paintHintReasoning(QPainter &painter, const BoardGeometry &board, const HintPicture &hint,
                        const Grid &grid)
{
    if (hint.rung != Rung::Why || !hint.focus)
        return;
    if (hint.focus->single)
        paintSingle(painter, board, *hint.focus->single, grid);
    else
        paintDiagram(painter, board, diagramOf(*hint.focus, hint.grid.candidates, hint.link),
                     hint.grid.candidates);
}

} // namespace sudoduel
