#include "app/desktop/match/board/effect_painting.h"

#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/picture_cache.h"
#include "app/desktop/kit/widgets/animator.h"
#include "app/desktop/kit/widgets/board_painting.h"

#include <cmath>

namespace sudoduel {
namespace {

void paintRisingPoints(QPainter &painter, const BoardGeometry &board, QPointF from, int points,
                       double progress)
{
    if (points == 0)
        return;
    const double size = board.cellSize();
    QRectF badge(0, 0, size * 0.66, size * 0.46);
    badge.moveCenter(from - QPointF(0, size * 0.45 * easedOut(progress)));
    badge.moveTop(std::max(badge.top(), board.frame().top() - size * 0.15));
    badge.moveRight(std::min(badge.right(), board.frame().right() + size * 0.15));
    badge = QRect(badge.topLeft().toPoint(), badge.size().toSize());
    const QString text = '+' + QString::number(points);
    paintCached(painter, badge, text + QString::asprintf(" %d %x", look().plainFont, theme().cursor.rgba()),
                [&](QPainter &target) {
                    paintBox(target, badge, badge.height() / 2, faded(theme().plate, 0.8));
                    paintLine(target, badge, text, textFont(size * 0.42), theme().cursor);
                });
}

} // namespace

void paintStrike(QPainter &painter, const BoardGeometry &board, const event::AbilityUsed &use,
                 const QString &caption, bool ownBoard, double progress)
{
    const Ability shown = use.blocked ? Ability::Shield : use.ability;
    const double size = board.cellSize();
    if (use.blocked)
        paintSparks(painter, board.frame().center(), size * 4.2, theme().ice, progress);
    else if (const auto paintMotion = faceOf(use.ability).paintStrike; paintMotion && !look().reducedMotion)
        paintMotion(painter, {board.frame(), theme().of(use.ability), ownBoard, progress});

    const QRectF badge =
        squareAt({}, std::round(size * 1.35) * 2).translated(board.frame().center().toPoint());
    const auto draw = [&](QPainter &target) {
        paintBox(target, badge, size * 0.45, faded(theme().plate, 0.85),
                 chalkPen(theme().of(shown), size * 0.05));
        paintAbilityIcon(target,
                         squareAt(badge.center() - QPointF(0, badge.height() * 0.12), badge.width() * 0.52),
                         shown, theme().of(shown));
        paintLine(target, badge.adjusted(size * 0.1, badge.height() * 0.66, -size * 0.1, -size * 0.1),
                  caption, textFont(size * 0.5), theme().chalk);
    };
    painter.setOpacity(fadingOut(progress) * easedOut(std::min(1.0, progress * 6)));
    paintCached(painter, badge,
                caption + QString::asprintf(" %d %x", look().plainFont, theme().of(shown).rgba()), draw);
}

void paintFill(QPainter &painter, const BoardGeometry &board, const event::Filled &filled, double progress)
{
    const QRectF cell = board.rectOf(filled.cell);
    if (!filled.byHint) {
        painter.fillRect(cell, faded(theme().chalk, 0.28 * (1 - easedOut(progress))));
        paintRisingPoints(painter, board, cell.topRight() + QPointF(0, cell.height() * 0.25), filled.points,
                          progress);
        return;
    }
    paintBox(painter, cell, cell.width() * 0.12, faded(theme().hintShade, 0.45 * fadingOut(progress)),
             chalkPen(faded(theme().chalk, fadingOut(progress)), cell.width() * 0.05));
    paintSparks(painter, cell.center(), cell.width() * 1.3, theme().cursor, std::fmod(progress * 2, 1));
}

void paintCompletion(QPainter &painter, const BoardGeometry &board, const event::UnitCompleted &completed,
                     double progress)
{
    for (int position = 0; position < 9; ++position) {
        const double distance = look().reducedMotion ? 2 : std::abs(progress * 17 - 2 - position);
        painter.fillRect(board.rectOf(completed.unit.cell(position)),
                         faded(theme().cursor, 0.45 - distance * 0.11));
    }
    // The outline does not move, so it also tells of a line on a board that is kept still.
    paintOutline(painter, board.rectOf(completed.unit), board.cellSize() * 0.12,
                 chalkPen(theme().cursor, board.cellSize() * 0.07));
    paintRisingPoints(painter, board, board.rectOf(completed.unit).center(), completed.points, progress);
}

void paintMistake(QPainter &painter, const BoardGeometry &board, const event::Mistaken &mistake,
                  double progress)
{
    const double shake =
        std::sin(progress * 7 * fullTurn) * std::max(0.0, 1 - 2 * progress) * board.cellSize() * 0.14;
    painter.setOpacity(fadingOut(progress));
    paintCrossedDigit(painter, board.rectOf(mistake.cell).translated(shake, 0), mistake.digit);
}

void paintRefusal(QPainter &painter, const BoardGeometry &board, const event::Refused &refused,
                  double progress)
{
    const std::optional<Cell> cell = cellOf(refused.action);
    if (!cell)
        return;
    painter.setOpacity(1 - progress);
    painter.fillRect(board.rectOf(*cell), faded(theme().dimChalk, 0.25));
    if (const auto *place = std::get_if<action::Place>(&refused.action);
        place && refused.reason != Refusal::CellFilled)
        paintDigit(painter, board.rectOf(*cell), place->digit, theme().dimChalk);
}

void paintLastCell(QPainter &painter, const QRectF &cell)
{
    // Brackets in the corners leave room for jottings, and cannot be taken for the cursor.
    paintCached(painter, cell, QString::asprintf("last %x", theme().chalk.rgba()), [&](QPainter &target) {
        const double size = cell.width();
        target.setPen(chalkPen(theme().chalk, size * 0.045));
        for (const QPointF way : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)}) {
            const QPointF corner = cell.center() + way * size * 0.41;
            target.drawPolyline(QPolygonF({corner - QPointF(way.x() * size * 0.18, 0), corner,
                                           corner - QPointF(0, way.y() * size * 0.18)}));
        }
    });
}

void paintVictory(QPainter &painter, const BoardGeometry &board, double progress)
{
    for (const Cell cell : CellSet::all()) {
        const double distance = std::abs(progress * 24 - 4 - cell.row() - cell.column());
        if (distance < 4)
            painter.fillRect(board.rectOf(cell).toRect(), faded(theme().cursor, 0.6 - distance * 0.15));
    }
    paintHalo(painter, board, theme().cursor, 0.16);
}

QRectF areaOfFlash(const BoardGeometry &board, const Event &event)
{
    const double size = board.cellSize();
    return std::visit(
        Overloaded{
            [&](const event::Filled &filled) {
                const QRectF cell = board.rectOf(filled.cell);
                return filled.byHint ? inset(cell, -0.9 * size)
                                     : cell.adjusted(0, -0.5 * size, 0.4 * size, 0);
            },
            [&](const event::Mistaken &mistake) { return inset(board.rectOf(mistake.cell), -0.2 * size); },
            [&](const event::UnitCompleted &completed) {
                return board.rectOf(completed.unit).adjusted(0, -0.25 * size, 0, 0);
            },
            [&](const event::Refused &refused) {
                const std::optional<Cell> cell = cellOf(refused.action);
                return cell ? board.rectOf(*cell) : QRectF();
            },
            [&](const event::AbilityUsed &use) {
                const bool moves = use.blocked || faceOf(use.ability).paintStrike;
                return moves ? inset(board.frame(), -size) : squareAt(board.frame().center(), 3 * size);
            },
            [](const event::Passed &) { return QRectF(); },
        },
        event.what);
}

} // namespace sudoduel
