#include "app/desktop/look/stamp.h"

#include "app/desktop/look/painting.h"

#include <QPaintEngine>
#include <QPixmapCache>

namespace sudoduel {
namespace {

/// In pixels; anything larger would push everything else out of Qt's cache.
constexpr int largestStamp = 600'000;

} // namespace

void stamp(QPainter &painter, const QRectF &area, const QString &key,
           const std::function<void(QPainter &)> &draw)
{
    const QRect pixels = area.toRect();
    if (QRectF(pixels) != area || area.width() * area.height() > largestStamp
        || !painter.transform().isIdentity() || painter.paintEngine()->type() != QPaintEngine::Raster)
        return draw(painter);
    const double ratio = painter.device()->devicePixelRatio();
    const QString sizedKey = QString::asprintf("%d %d %f ", pixels.width(), pixels.height(), ratio) + key;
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

} // namespace sudoduel
