#pragma once

#include "app/desktop/kit/widgets/board_geometry.h"
#include "core/match/seat_view.h"

class QPainter;

namespace sudoduel {

/// The marks that stay as long as an effect runs. `onset` is how far a cover has set in, from 0 to 1.
void paintLastingEffects(QPainter &painter, const BoardGeometry &board, const PlayerView &player, Millis now,
                         double onset);

} // namespace sudoduel
