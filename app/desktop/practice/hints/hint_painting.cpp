#include "app/desktop/practice/hints/hint_painting.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/widgets/board_painting.h"

#include <QPainterPath>

namespace sudoduel {
namespace {

UnitSet unitsInvolved(const CellHint &hint)
{
    if (hint.single)
        return hint.single->kind == SingleKind::Naked ? unitsOf(hint.candidate.cell)
                                                      : UnitSet{hint.single->unit};
    return hint.unitsInProof();
}

/// The candidates that the proof speaks of, cell by cell.
PerCell<DigitSet> candidatesInvolved(const CellHint &hint, const Candidates &candidates)
{
    PerCell<DigitSet> involved;
    for (const SudokuRule &rule : hint.single ? std::vector<SudokuRule>() : hint.proof) {
        for (const Cell cell : rule.cells() & candidates.of(rule.digit))
            involved[cell].insert(rule.digit);
    }
    involved[hint.candidate.cell].insert(hint.candidate.digit);
    return involved;
}

void paintArrow(QPainter &painter, QPointF from, QPointF to, double size, const QColor &colour)
{
    const QLineF line(from, to);
    const QPointF along = (to - from) / line.length();
    const QPointF across(-along.y(), along.x());
    const QPointF bend = line.center() + across * std::min(size * 0.45, line.length() * 0.18);
    const QPointF arrival = (to - bend) / QLineF(bend, to).length();
    const QPointF tip = to - arrival * size * 0.17;
    QPainterPath path(from + (bend - from) / QLineF(from, bend).length() * size * 0.17);
    path.quadTo(bend, tip);
    for (const double side : {-1.0, 1.0}) {
        path.moveTo(tip);
        path.lineTo(tip - arrival * size * 0.15 + QPointF(-arrival.y(), arrival.x()) * side * size * 0.08);
    }
    painter.strokePath(path, chalkPen(colour, size * 0.03));
}

/// Rings the digits on the board that do the ruling out, and crosses the places that they forbid.
void paintSingle(QPainter &painter, const BoardGeometry &board, const Single &single, const Grid &grid)
{
    const auto [target, digit] = single.candidate;
    const double size = board.cellSize();
    CellSet witnesses;
    DigitSet seen;
    const CellSet forbidden = single.kind == SingleKind::Naked
                                  ? CellSet()
                                  : (single.unit.cells() & grid.emptyCells()) - CellSet{target};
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

void paintElimination(QPainter &painter, const BoardGeometry &board, const HintPicture &picture)
{
    const CellHint &hint = *picture.focus;
    const auto placeOf = [&board](Cell cell, Digit digit) { return jottingRect(board.rectOf(cell), digit); };
    for (const Reason &reason : hint.argument) {
        if (!reason.by || (reason.by->unit && reason.kind == deduction::Inference::Kind::Contradiction))
            continue;
        const Digit digit = reason.candidate.digit;
        for (const Cell source :
             (reason.by->cells() & picture.grid.candidates.of(digit)) - CellSet{reason.candidate.cell})
            paintArrow(painter, placeOf(source, digit).center(),
                       placeOf(reason.candidate.cell, digit).center(), board.cellSize(),
                       faded(theme().cursor, 0.6));
    }

    const PerCell<DigitSet> involved = candidatesInvolved(hint, picture.grid.candidates);
    for (const Cell cell : picture.explainedCells()) {
        for (const Digit digit : involved[cell]) {
            const bool isTarget = Candidate{cell, digit} == hint.candidate;
            paintBox(painter, inset(placeOf(cell, digit), -board.cellSize() * 0.015),
                     isTarget ? 2 : board.cellSize(), isTarget ? theme().error : theme().cursor);
        }
        paintJottings(painter, board.rectOf(cell), picture.grid.candidates.in(cell)-involved[cell],
                      theme().chalk);
        paintJottings(painter, board.rectOf(cell), involved[cell], theme().boardBottom);
    }
    const QRectF target = placeOf(hint.candidate.cell, hint.candidate.digit);
    painter.setPen(chalkPen(theme().boardBottom, board.cellSize() * 0.022));
    painter.drawLine(target.bottomLeft(), target.topRight());
}

} // namespace

void paintShade(QPainter &painter, const QRectF &cell, const Shade &shade)
{
    const double size = cell.width();
    paintBox(painter, inset(cell, size * 0.04), size * 0.08,
             mixed(theme().boardTop, theme().hintShade, shade.bin == 0 ? 0.95 : 0.28));
    const QColor ink = shade.bin == 0 ? theme().boardBottom : theme().chalk;
    for (int dot = 0; dot < 2 - shade.bin; ++dot) {
        const QRectF spot =
            squareAt(cell.bottomRight() - QPointF(0.355 + 0.29 * dot, 0.125) * size, size * 0.12);
        paintBox(painter, spot, size, shade.fills ? ink : QColor(), chalkPen(ink, size * 0.025));
    }
}

void paintInvolved(QPainter &painter, const QRectF &cell, bool bright)
{
    const double size = cell.width();
    paintBox(painter, inset(cell, size * 0.04), size * 0.08, faded(theme().hintShade, bright ? 0.95 : 0.08),
             chalkPen(theme().hintShade, size * 0.04));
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
    CellSet cells;
    const PerCell<DigitSet> involved =
        focus ? candidatesInvolved(*focus, grid.candidates) : PerCell<DigitSet>();
    for (const Cell cell : CellSet::all()) {
        if (!involved[cell].empty())
            cells.insert(cell);
    }
    return cells;
}

void paintHintShades(QPainter &painter, const BoardGeometry &board, const HintPicture &hint)
{
    if (!hint.focus) {
        for (const CellHint &each : hint.grid.cells)
            paintShade(painter, board.rectOf(each.candidate.cell),
                       {each.candidate.cell, each.bin, each.single.has_value()});
        return;
    }
    CellSet lit;
    for (const Unit unit : unitsInvolved(*hint.focus))
        lit |= unit.cells();
    for (const Cell cell : lit)
        painter.fillRect(board.rectOf(cell), faded(theme().hintShade, 0.2));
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
        paintElimination(painter, board, hint);
}

} // namespace sudoduel
