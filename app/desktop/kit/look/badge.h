#pragma once

#include "net/wire/presence.h"

#include <QColor>

class QPainter;
class QRectF;

namespace sudoduel {

/// One of the theme's colours, the same wherever the badge is shown.
QColor colourOf(const Badge &badge);

/// A ring round a small symmetric figure, which fills a square of any size.
void paintBadge(QPainter &painter, const QRectF &square, const Badge &badge);

} // namespace sudoduel
