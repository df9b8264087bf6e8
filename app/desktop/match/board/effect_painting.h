#pragma once

#include "app/desktop/kit/widgets/board_geometry.h"
#include "core/match/seat_view.h"

class QPainter;

// What abilities and moves look like at the moment they reach a board. `progress` runs from 0 to 1.

namespace sudoduel {

/// An ability striking this board: its own motion, and its icon and name.
void paintStrike(QPainter &painter, const BoardGeometry &board, const event::AbilityUsed &use,
                 const QString &caption, bool ownBoard, double progress);
void paintFill(QPainter &painter, const BoardGeometry &board, const event::Filled &filled, double progress);
void paintCompletion(QPainter &painter, const BoardGeometry &board, const event::UnitCompleted &completed,
                     double progress);
void paintMistake(QPainter &painter, const BoardGeometry &board, const event::Mistaken &mistake,
                  double progress);
/// A refused digit fading out of its cell.
void paintRefusal(QPainter &painter, const BoardGeometry &board, const event::Refused &refused,
                  double progress);
/// One of the last few empty cells.
void paintLastCell(QPainter &painter, const QRectF &cell);
/// A wave across the winner's board. At the end only a ring round it is left.
void paintVictory(QPainter &painter, const BoardGeometry &board, double progress);
/// All that the flash of this event paints on.
QRectF areaOfFlash(const BoardGeometry &board, const Event &event);

} // namespace sudoduel
