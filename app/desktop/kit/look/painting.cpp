#include "app/desktop/kit/look/painting.h"

#include "app/desktop/kit/look/picture_cache.h"

#include <QLoggingCategory>
#include <QPaintEngine>
#include <QStyle>
#include <QWidget>
#include <QtMath>

#include <algorithm>

namespace sudoduel {
namespace {

Q_LOGGING_CATEGORY(clipped, "sudoduel.clipped", QtInfoMsg)

constexpr double smallestShrink = 0.7;
constexpr int solidHeadingPixels = 64;

/// Above this, Qt fills a glyph's outline at every paint instead of keeping its image.
constexpr int largestCachedGlyph = 64;

/// Enlarged text may first give up its enlargement.
int smallestSizeOf(const QFont &font)
{
    return std::max(1, static_cast<int>(font.pixelSize() * smallestShrink * 100 / look().textSize));
}

/// Whether each character has one shape, wherever it stands.
bool isLatin(const QString &text)
{
    return std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x250; });
}

/// A clock then needs eleven pictures, rather than one for each second.
void paintCachedLetters(QPainter &painter, QPointF baseline, const QString &text, const QFont &font,
                        const QColor &colour)
{
    const QFontMetricsF metrics(font);
    const QString key = "letter " + QString::number(colour.rgba(), 16) + font.key();
    for (const QChar letter : text) {
        const QPoint origin = baseline.toPoint();
        paintCached(painter, inset(metrics.boundingRect(letter), -2).toAlignedRect().translated(origin),
                    key + letter, [&](QPainter &target) {
                        target.setFont(font);
                        target.setPen(colour);
                        target.drawText(origin, letter);
                    });
        baseline.rx() += metrics.horizontalAdvance(letter);
    }
}

void drawBox(QPainter &painter, const QRectF &rect, double radius, const QColor &fill, const QPen &outline)
{
    painter.setPen(outline);
    painter.setBrush(fill.isValid() && fill.alpha() > 0 ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(inset(rect, outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2), radius,
                            radius);
}

} // namespace

ChalkPainter::ChalkPainter(QPaintDevice *device)
    : QPainter(device)
{
    setRenderHints(Antialiasing | TextAntialiasing);
}

ChalkPainter::ChalkPainter(QWidget *widget)
    : ChalkPainter(static_cast<QPaintDevice *>(widget))
{
    setLayoutDirection(widget->isRightToLeft() ? Qt::RightToLeft : Qt::LayoutDirectionAuto);
}

QPen chalkPen(const QColor &colour, double width)
{
    return {colour, std::max(1.0, width), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF inset(const QRectF &rect, double margin)
{
    return rect.adjusted(margin, margin, -margin, -margin);
}

QRectF squareAt(QPointF centre, double side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QRectF mirroredIn(const QWidget *widget, QRectF rect)
{
    if (widget->isRightToLeft())
        rect.moveLeft(widget->width() - rect.right());
    return rect;
}

void paintBlackboard(QPainter &painter, const QRect &rect, const QColor &tint)
{
    const auto tinted = [&tint](const QColor &colour) {
        return tint.isValid() ? mixed(colour.lightness() < 128 ? colour.darker(112) : colour, tint, 0.07)
                              : colour;
    };
    const QColor first = tinted(theme().boardTop);
    const QColor last = tinted(theme().boardBottom);
    // The fade has so few steps that solid bands look the same as a gradient, and fill faster.
    constexpr int bands = 20;
    for (int band = 0; band < bands; ++band) {
        const int top = rect.height() * band / bands;
        painter.fillRect(rect.left(), rect.top() + top, rect.width(),
                         rect.height() * (band + 1) / bands - top, mixed(first, last, band / (bands - 1.0)));
    }
}

void paintBox(QPainter &painter, const QRectF &rect, double radius, const QColor &fill, const QPen &outline)
{
    const QString key = QString::asprintf("box %f %x %x %f %d", radius, fill.isValid() ? fill.rgba() : 0,
                                          outline.color().rgba(), outline.widthF(), outline.style());
    paintCached(painter, rect, key, [&](QPainter &target) { drawBox(target, rect, radius, fill, outline); });
}

void paintOutline(QPainter &painter, const QRectF &rect, double radius, const QPen &outline)
{
    const QString key = QString::asprintf("outline %d %x %d %d", qRound(16 * radius), outline.color().rgba(),
                                          qRound(16 * outline.widthF()), outline.style());
    paintCachedEdges(painter, rect, qCeil(radius + outline.widthF()), key,
                     [&](QPainter &target) { drawBox(target, rect, radius, {}, outline); });
}

void paintLine(QPainter &painter, const QRectF &rect, const QString &text, QFont font, const QColor &colour,
               Qt::Alignment alignment)
{
    QString shown = text;
    if (const double width = QFontMetricsF(font).horizontalAdvance(text); width > rect.width()) {
        const double wanted = font.pixelSize() * 0.97 * rect.width() / width;
        font.setPixelSize(std::max(smallestSizeOf(font), static_cast<int>(wanted)));
        // Hinting makes small sizes wider than their share.
        if (QFontMetricsF(font).horizontalAdvance(text) > rect.width() && font.pixelSize() > 1)
            font.setPixelSize(font.pixelSize() - 1);
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width());
    }
    if (shown != text)
        qCDebug(clipped) << text;
    const Qt::Alignment vertical =
        alignment.testAnyFlags(Qt::AlignVertical_Mask) ? Qt::Alignment() : Qt::AlignVCenter;
    const Qt::Alignment placed = QStyle::visualAlignment(painter.layoutDirection(), alignment | vertical);
    const int flags = placed.toInt() | Qt::TextSingleLine | Qt::TextDontClip;
    // The heading font's hatching is finer than a pixel at small sizes, and one coat of it looks faint.
    const int coats = font.pixelSize() < solidHeadingPixels && font.family().startsWith("Cabin") ? 2 : 1;
    const auto draw = [&](QPainter &target) {
        target.setLayoutDirection(painter.layoutDirection());
        target.setFont(font);
        target.setPen(colour);
        for (int coat = 0; coat < coats; ++coat)
            target.drawText(rect, flags, shown);
    };
    if (font.pixelSize() < largestCachedGlyph)
        return draw(painter);
    const QRectF place = QFontMetricsF(font).boundingRect(rect, flags, shown);
    if (isLatin(shown) && painter.paintEngine()->type() == QPaintEngine::Raster)
        return paintCachedLetters(painter, place.topLeft() + QPointF(0, QFontMetricsF(font).ascent()), shown,
                                  font, colour);
    const QRect ink = inset(place, -0.1 * font.pixelSize()).toAlignedRect();
    paintCached(painter, ink, QString::asprintf("text %x ", colour.rgba()) + font.key() + shown, draw);
}

void paintParagraph(QPainter &painter, const QRectF &area, const QString &text, QFont font,
                    const QColor &colour, Qt::Alignment alignment)
{
    // From right to left, Qt lets a full line stick out by the space at which it was broken.
    const bool sticksOut = painter.layoutDirection() == Qt::RightToLeft;
    const QRectF rect = area.adjusted(sticksOut ? QFontMetricsF(font).horizontalAdvance(u' ') : 0, 0, 0, 0);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(painter.layoutDirection());
    const int smallest = smallestSizeOf(font);
    painter.setFont(font);
    while (painter.boundingRect(rect, text, option).height() > rect.height() + 1) {
        if (font.pixelSize() <= smallest) {
            qCDebug(clipped) << text;
            break;
        }
        font.setPixelSize(font.pixelSize() - 1);
        painter.setFont(font);
    }
    painter.setPen(colour);
    painter.drawText(rect, text, option);
}

} // namespace sudoduel
