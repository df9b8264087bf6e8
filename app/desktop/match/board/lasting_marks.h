#pragma once

#include "app/desktop/kit/widgets/board_geometry.h"
#include "core/match/seat_view.h"

class QPainter;

namespace sudoduel {

/// The marks that stay as long as an effect runs. `sweep` is how much of Redact's bar is out.
void paintLastingEffects(QPainter &painter, const BoardGeometry &board, const PlayerView &player, Millis now,
                         double sweep);

} // namespace sudoduel
