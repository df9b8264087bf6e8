#include "app/desktop/kit/look/picture_cache.h"

#include "app/desktop/kit/look/painting.h"

#include <QPaintEngine>
#include <QPixmapCache>

#include <array>
#include <cmath>

namespace sudoduel {
namespace {

/// In pixels; anything larger would push everything else out of Qt's cache.
constexpr int largestStamp = 600'000;

/// Formatting a number would take longer than copying a small picture.
QChar codeOf(int number)
{
    return QChar(static_cast<char16_t>(number));
}

bool canCopy(const QPainter &painter, const QRectF &area)
{
    return QRectF(area.toRect()) == area && painter.transform().isIdentity()
           && painter.paintEngine()->type() == QPaintEngine::Raster;
}

} // namespace

void paintCached(QPainter &painter, const QRectF &area, const QString &key,
                 const std::function<void(QPainter &)> &draw)
{
    if (!canCopy(painter, area) || area.width() * area.height() > largestStamp)
        return draw(painter);

    const QRect pixels = area.toRect();
    const double ratio = painter.device()->devicePixelRatio();
    const QString sizedKey =
        key + codeOf(pixels.width()) + codeOf(pixels.height()) + codeOf(qRound(ratio * 1000));
    QPixmap picture;
    if (!QPixmapCache::find(sizedKey, &picture) && !pixels.isEmpty()) {
        picture = QPixmap(pixels.size() * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        ChalkPainter onPicture(&picture);
        onPicture.translate(-area.topLeft());
        draw(onPicture);
        onPicture.end();
        QPixmapCache::insert(sizedKey, picture);
    }
    painter.drawPixmap(pixels.topLeft(), picture);
}

void paintCachedEdges(QPainter &painter, const QRectF &area, int thickness, const QString &key,
                      const std::function<void(QPainter &)> &draw)
{
    // At a fractional scale the four pieces would not meet exactly.
    const double ratio = painter.device()->devicePixelRatio();
    if (!canCopy(painter, area) || ratio != std::floor(ratio)
        || 2 * thickness >= std::min(area.width(), area.height()))
        return paintCached(painter, area, key, draw);

    const QRectF middle = inset(area, thickness);
    const std::array pieces{QRectF(area.topLeft(), QPointF(area.right(), middle.top())),
                            QRectF(QPointF(area.left(), middle.bottom()), area.bottomRight()),
                            QRectF(QPointF(area.left(), middle.top()), middle.bottomLeft()),
                            QRectF(middle.topRight(), QPointF(area.right(), middle.bottom()))};
    for (int index = 0; index < std::ssize(pieces); ++index)
        paintCached(painter, pieces[index],
                    key + codeOf(index) + codeOf(area.toRect().width()) + codeOf(area.toRect().height()),
                    draw);
}

} // namespace sudoduel
