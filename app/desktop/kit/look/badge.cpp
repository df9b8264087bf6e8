#include "app/desktop/kit/look/badge.h"

#include "app/desktop/kit/look/painting.h"
#include "net/wire/crypto.h"

#include <bit>

namespace sudoduel {
namespace {

constexpr int badgeSide = 5;
/// The other two mirror the first two.
constexpr int badgeColumns = 3;
constexpr unsigned everyBadgeCell = (1U << (badgeSide * badgeColumns)) - 1;

Digest digestOfBadge(const Badge &badge)
{
    return digestOf(badge.key.toByteArray() + static_cast<char>(badge.variant));
}

/// A bit for each cell. At least half are set, since a sparse figure is hard to remember.
unsigned figureOf(const Digest &digest)
{
    const unsigned cells = (digest.data[1] * 256U + digest.data[2]) & everyBadgeCell;
    return 2 * std::popcount(cells) > badgeSide * badgeColumns ? cells : cells ^ everyBadgeCell;
}

} // namespace

QColor colourOf(const Badge &badge)
{
    const Theme &now = theme();
    const std::array colours{now.sides[0],     now.sides[1],     now.moreSeats[0], now.moreSeats[1],
                             now.moreSeats[2], now.moreSeats[3], now.cursor};
    return colours[digestOfBadge(badge).data[0] % colours.size()];
}

void paintBadge(QPainter &painter, const QRectF &square, const Badge &badge)
{
    const PainterScope scope(painter);
    const QColor colour = colourOf(badge);
    const double side = std::min(square.width(), square.height());
    painter.setPen(chalkPen(colour, 0.035 * side));
    painter.setBrush(faded(colour, 0.16));
    painter.drawEllipse(square.center(), 0.48 * side, 0.48 * side);

    const unsigned figure = figureOf(digestOfBadge(badge));
    const double step = 0.122 * side;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int row = 0; row < badgeSide; ++row) {
        for (int column = 0; column < badgeSide; ++column) {
            const int bit = row * badgeColumns + std::min(column, badgeSide - 1 - column);
            const QPointF centre = square.center() + QPointF(column - 2, row - 2) * step;
            if ((figure >> bit & 1U) != 0)
                painter.drawRoundedRect(squareAt(centre, 0.92 * step), 0.2 * step, 0.2 * step);
        }
    }
}

} // namespace sudoduel
