#pragma once

#include "app/desktop/kit/look/sketch.h"

class QColor;
class QPainter;

namespace sudoduel {

/// The characters of the game, as line drawings.
namespace portrait {

Sketch coach();
Sketch snail();
Sketch tortoise();
Sketch duck();
Sketch crab();
Sketch bee();
Sketch owl();
Sketch bat();
Sketch hare();
Sketch fox();
Sketch robot();

} // namespace portrait

/// In a round frame, as large as fits in `area`.
void paintPortrait(QPainter &painter, const QRectF &area, const Sketch &sketch, const QColor &colour);

} // namespace sudoduel
