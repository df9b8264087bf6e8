#include "app/desktop/kit/widgets/board_painting.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/picture_cache.h"
#include "app/desktop/kit/widgets/animator.h"

#include <cmath>
#include <numbers>

namespace sudoduel {
namespace {

void paintCentred(QPainter &painter, QPointF centre, Digit digit, double pixels, const QColor &colour)
{
    const int size = qRound(pixels);
    const QRectF area(qRound(centre.x() - size / 2.0), qRound(centre.y() - size / 2.0), size, size);
    const QString text(QChar(u'0' + digit.value()));
    paintCached(painter, area, (look().plainFont ? u'p' : u'd') + text + QString::number(colour.rgba(), 16),
                [&](QPainter &target) {
                    target.setFont(textFont(size));
                    target.setPen(colour);
                    const QFontMetricsF metrics(target.font());
                    target.drawText(area.center()
                                        + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                                    text);
                });
}

} // namespace

void paintGridLines(QPainter &painter, const QRectF &frame, const QColor &colour, int cells, int cellsPerBox)
{
    const double size = frame.width() / cells;
    // Lines lie on the screen's own pixels, which at a fractional scale are not the painter's.
    const double ratio = painter.device()->devicePixelRatio();
    const QPointF origin = painter.deviceTransform().map(frame.topLeft());
    const auto snapped = [ratio](double start, double offset) {
        return (std::round(start + offset * ratio) - start) / ratio;
    };
    const bool isTurned = painter.transform().isScaling();
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, isTurned);
    const double faint = look().theme == ThemeId::HighContrast ? 0.7 : 0.33;
    for (int line = 1; line < cells; ++line) {
        const bool heavy = line % cellsPerBox == 0;
        const double width =
            std::max(heavy ? 2.0 : 1.0, std::round(size * ratio * (heavy ? 0.04 : 0.015))) / ratio;
        const double offset = line * size - width / 2;
        const QColor shade = faded(colour, heavy ? 1 : faint);
        if (isTurned && !heavy) {
            // A hairline is drawn several times faster than a slanted shape is filled.
            const QPointF corner = frame.topLeft() + QPointF(line, line) * size;
            painter.setPen(QPen(shade, 0));
            painter.drawLine(QLineF(frame.left(), corner.y(), frame.right(), corner.y()));
            painter.drawLine(QLineF(corner.x(), frame.top(), corner.x(), frame.bottom()));
            continue;
        }
        painter.fillRect(
            QRectF(frame.left(), frame.top() + snapped(origin.y(), offset), frame.width(), width), shade);
        // Qt hands a tall translucent shape to other threads, which costs far more than filling it.
        const int pieces = heavy ? 1 : cells;
        for (int piece = 0; piece < pieces; ++piece) {
            painter.fillRect(QRectF(frame.left() + snapped(origin.x(), offset),
                                    frame.top() + frame.height() * piece / pieces, width,
                                    frame.height() / pieces),
                             shade);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const double border = std::max(2.0, std::round(size * 0.065));
    paintOutline(painter, inset(frame, -std::ceil(border / 2)), size * 0.1, chalkPen(colour, border));
}

void paintDigit(QPainter &painter, const QRectF &cell, Digit digit, const QColor &colour, double scale)
{
    paintCentred(painter, cell.center(), digit, cell.height() * 0.68 * scale, colour);
}

void paintLikeDigit(QPainter &painter, const QRectF &cell, Digit digit)
{
    const QRectF disc = inset(cell.toRect(), std::round(cell.width() * 0.15));
    paintBox(painter, disc, disc.width() / 2, theme().cursor);
    paintDigit(painter, cell, digit, theme().boardBottom, 0.92);
}

QRectF jottingRect(const QRectF &cell, Digit digit)
{
    const double step = cell.width() * 0.29;
    const int row = digit.index() / 3;
    return squareAt(cell.center() + QPointF(digit.index() % 3 - 1, row - 1) * step, step);
}

void paintJottings(QPainter &painter, const QRectF &cell, DigitSet digits, const QColor &colour)
{
    for (const Digit digit : digits)
        paintCentred(painter, jottingRect(cell, digit).center(), digit, cell.height() * 0.31, colour);
}

void paintSmudge(QPainter &painter, const QRectF &cell, const QColor &colour)
{
    paintCached(painter, cell, QString::asprintf("smudge %x", colour.rgba()), [&](QPainter &target) {
        QRadialGradient gradient(0, 0, 1);
        for (int stop = 0; stop <= 8; ++stop)
            gradient.setColorAt(stop / 8.0, faded(colour, (1 + std::cos(std::numbers::pi * stop / 8)) / 2));
        const PainterScope scope(target);
        target.translate(cell.center());
        target.scale(cell.width() * 0.31, cell.width() * 0.39);
        target.fillRect(QRectF(-1, -1, 2, 2), gradient);
    });
}

void paintCursor(QPainter &painter, const QRectF &cell, bool dashed)
{
    QPen pen = chalkPen(theme().cursor, cell.width() * 0.06);
    if (dashed)
        pen.setDashPattern({1.6, 2});
    paintBox(painter, cell, cell.width() * 0.12, {}, pen);
}

void paintCrossedDigit(QPainter &painter, const QRectF &cell, std::optional<Digit> digit)
{
    paintBox(painter, inset(cell, cell.width() * 0.05), cell.width() * 0.1, theme().errorPlate);
    if (digit)
        paintDigit(painter, cell, *digit, theme().chalk);
    paintCross(painter, inset(cell, cell.width() * 0.14), theme().cursor);
}

void paintBanner(QPainter &painter, const BoardGeometry &board, const QString &text, double progress)
{
    const double size = board.cellSize();
    const QRectF band = board.frame().adjusted(size * 0.05, size * 3.05, -size * 0.05, -size * 3.05);
    paintBox(painter, band.toRect(), 0, faded(theme().plate, 0.82));
    painter.setOpacity(0.3 + 0.7 * easedOut(progress));
    const QRectF line = band.adjusted(size / 2, 0, -size / 2, -size * (1 - easedOut(progress)));
    // At the size of a lone digit, the heading font's hatching takes milliseconds to fill.
    paintLine(painter, line, text, text.size() == 1 ? textFont(size * 2.6) : headingFont(size * 1.5),
              theme().chalk);
}

} // namespace sudoduel
