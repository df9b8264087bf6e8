#include "app/desktop/match/board/lasting_marks.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/picture_cache.h"
#include "app/desktop/kit/widgets/board_painting.h"

#include <cmath>

namespace sudoduel {
namespace {

void paintHalo(QPainter &painter, const BoardGeometry &board, const QColor &colour, double distance,
               Qt::PenStyle style = Qt::SolidLine)
{
    const double size = board.cellSize();
    QPen pen = chalkPen(colour, size * 0.055);
    pen.setStyle(style);
    paintOutline(painter, inset(board.frame(), -std::round(size * distance)), size * (0.1 + distance), pen);
}

/// For a viewer from whom it `hides` nothing, only its outline.
void paintRedaction(QPainter &painter, const BoardGeometry &board, Unit line, double sweep, bool hides)
{
    const QRectF start = board.rectOf(line.cell(0));
    const QPointF travel = board.rectOf(line.cell(8)).center() - start.center();
    // The cell under the bar's tip is already hidden, so the bar leads by one.
    const QRectF bar =
        inset(start.united(start.translated(travel * std::min(1.0, sweep * 9 / 8))), board.cellSize() * 0.06);
    const double size = board.cellSize();
    const auto draw = [&](QPainter &target) {
        paintBox(target, bar, size * 0.12, hides ? theme().plate : QColor(),
                 chalkPen(theme().of(Ability::Redact), size * 0.035));
        if (!hides)
            return;
        const PainterScope scope(target);
        target.setClipRect(inset(bar, size * 0.1), Qt::IntersectClip);
        target.setPen(chalkPen(faded(theme().of(Ability::Redact), 0.25), size * 0.04));
        // Each stripe crosses the bar and no more.
        const bool isRow = bar.width() > bar.height();
        for (int stripe = 0; stripe * size / 3 < std::max(bar.width(), bar.height()) + size; ++stripe) {
            const double reach = stripe * size / 3;
            const QPointF from = bar.topLeft() + (isRow ? QPointF(reach, 0) : QPointF(0, reach));
            target.drawLine(from, from + (isRow ? QPointF(-size, size) : QPointF(size, -size)));
        }
    };
    if (sweep < 1)
        return draw(painter);
    paintCached(painter, bar.toAlignedRect(),
                QString::asprintf("redaction %d %x", hides, theme().of(Ability::Redact).rgba()), draw);
}

} // namespace

void paintLastingEffects(QPainter &painter, const BoardGeometry &board, const PlayerView &player, Millis now,
                         double sweep)
{
    const Effects &effects = player.effects;
    if (effects.isRunning(Ability::Redact, now))
        paintRedaction(painter, board, effects.redactedLine, sweep,
                       player.cells[effects.redactedLine.cell(0)].hidden);
    if (effects.freeze.contains(now)) {
        // No frost over the whole grid: its digits must stay easy to read.
        paintHalo(painter, board, theme().ice, 0.1, Qt::DashLine);
        for (const Cell corner : {Cell(0, 0), Cell(0, 6), Cell(6, 0), Cell(6, 6), Cell(3, 3)})
            paintSnowflake(painter,
                           inset(board.rectOf(Unit(UnitKind::Box, corner.box())), board.cellSize() * 0.5),
                           faded(theme().ice, 0.14));
    }
    if (effects.shielded)
        paintHalo(painter, board, theme().ice, 0.19);
    if (effects.isRunning(Ability::Double, now))
        paintHalo(painter, board, theme().cursor, 0.19, Qt::DotLine);
    for (const Cell cell : effects.isRunning(Ability::Lock, now) ? CellSet::all() : CellSet()) {
        if (player.cells[cell].digit == effects.lockedDigit)
            paintAbilityIcon(painter,
                             jottingRect(board.rectOf(cell), Digit(3)).translated(board.cellSize() * 0.02, 0),
                             Ability::Lock, theme().cursor);
    }
}

} // namespace sudoduel
