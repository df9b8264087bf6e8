#pragma once

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/board_geometry.h"
#include "core/puzzle/digit.h"

// The marks that every Sudoku board is drawn with. Sizes follow from the rectangles given.

namespace sudoduel {

/// A square grid of `cells` a side, with heavier lines around each box.
void paintGridLines(QPainter &painter, const QRectF &frame, const QColor &colour, int cells = 9,
                    int cellsPerBox = 3);
void paintDigit(QPainter &painter, const QRectF &cell, Digit digit, const QColor &colour, double scale = 1);
/// A digit like the one under the cursor: on a solid disc, which no other mark on a board has.
void paintLikeDigit(QPainter &painter, const QRectF &cell, Digit digit);
/// Each digit in its own fixed place, as on a telephone.
void paintJottings(QPainter &painter, const QRectF &cell, DigitSet digits, const QColor &colour);
QRectF jottingRect(const QRectF &cell, Digit digit);
/// What a digit looks like out of focus; the same for all nine.
void paintSmudge(QPainter &painter, const QRectF &cell, const QColor &colour);
void paintCursor(QPainter &painter, const QRectF &cell, bool dashed = false);
/// A digit struck through, so that it cannot be taken for one of the red side's.
void paintCrossedDigit(QPainter &painter, const QRectF &cell, std::optional<Digit> digit);

/// Large words across the board: the countdown, or how the match ended.
void paintBanner(QPainter &painter, const BoardGeometry &board, const QString &text, double progress);

} // namespace sudoduel
