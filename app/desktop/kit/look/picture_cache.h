#pragma once

#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace sudoduel {

/// Draws a shape that recurs. Filling antialiased or translucent shapes takes far longer than copying
/// their picture, so `draw` runs once for each `key` and size, and must stay inside `area`. Only
/// whole pixels can be copied: any other area, and a turned or printing painter, is just drawn on.
void paintCached(QPainter &painter, const QRectF &area, const QString &key,
                 const std::function<void(QPainter &)> &draw);

/// The same for a frame, whose middle is left out so that it takes little memory. `draw` must stay within
/// `thickness` of the edges.
void paintCachedEdges(QPainter &painter, const QRectF &area, int thickness, const QString &key,
                      const std::function<void(QPainter &)> &draw);

} // namespace sudoduel
