#pragma once

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/board_geometry.h"

#include <numbers>

namespace sudoduel {

constexpr double fullTurn = 2 * std::numbers::pi;

/// `progress` runs from 0 to 1.
void paintSparks(QPainter &painter, QPointF centre, double reach, const QColor &colour, double progress);
/// Two lids that leave `openness` of the board between them.
void paintEyelids(QPainter &painter, const QRectF &frame, double openness, const QColor &rim);
/// A ring round the board, `distance` cells outside it.
void paintHalo(QPainter &painter, const BoardGeometry &board, const QColor &colour, double distance,
               Qt::PenStyle style = Qt::SolidLine);

} // namespace sudoduel
