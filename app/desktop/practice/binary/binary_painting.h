#pragma once

#include "app/desktop/practice/binary/binary_geometry.h"

class QColor;
class QPainter;

// What a Binairo and an Aquarium look like, in layers from the bottom up.

namespace sudoduel {

/// How a line's water compares with its total.
std::strong_ordering standingOf(const Aquarium &aquarium, const BitGrid &board, Line line);

/// The tiles under a Binairo's digits, or an Aquarium's water and air.
void paintFilling(QPainter &painter, const BinaryGeometry &geometry, const BinaryPuzzle &puzzle,
                  const BitGrid &board);
/// The grid, and an Aquarium's walls.
void paintOutline(QPainter &painter, const BinaryGeometry &geometry, const BinaryPuzzle &puzzle,
                  const QColor &ink);
/// A Binairo's digits, or an Aquarium's totals, which are ringed when met and boxed when passed. With
/// no `board`, only the puzzle, all in `ink`.
void paintFigures(QPainter &painter, const BinaryGeometry &geometry, const BinaryPuzzle &puzzle,
                  const BitGrid *board, const QColor &ink);

/// One value as a sign that fills `area`: a digit, waves or a cross.
void paintValue(QPainter &painter, const QRectF &area, PuzzleKind kind, Bit value, const QColor &ink);

} // namespace sudoduel
