#pragma once

#include "core/practice/puzzle.h"

class QColor;
class QPainter;
class QRectF;

namespace sudoduel {

/// An untouched puzzle of any kind in one colour, for paper and previews.
void paintPuzzle(QPainter &painter, const QRectF &area, const Puzzle &puzzle, const QColor &ink);

} // namespace sudoduel
