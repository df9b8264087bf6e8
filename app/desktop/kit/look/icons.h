#pragma once

#include "core/match/ability.h"
#include "core/match/gesture.h"

#include <QIcon>

class QPainter;

namespace sudoduel {

/// Line drawings that fill a square of any size.
void paintAbilityIcon(QPainter &painter, const QRectF &square, Ability ability, const QColor &colour);
void paintGestureIcon(QPainter &painter, const QRectF &square, Gesture gesture, const QColor &colour);
void paintSnowflake(QPainter &painter, const QRectF &square, const QColor &colour);
void paintCrown(QPainter &painter, const QRectF &square, const QColor &colour);
void paintTick(QPainter &painter, const QRectF &square, const QColor &colour);
void paintCross(QPainter &painter, const QRectF &square, const QColor &colour);

QIcon applicationIcon();

} // namespace sudoduel
