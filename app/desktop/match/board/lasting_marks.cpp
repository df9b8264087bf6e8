#include "app/desktop/match/board/lasting_marks.h"

#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/icons.h"

namespace sudoduel {

void paintLastingEffects(QPainter &painter, const BoardGeometry &board, const PlayerView &player, Millis now,
                         double onset)
{
    const Effects &effects = player.effects;
    for (const AbilityRule &rule : abilityRules) {
        if (const AbilityFace &face = faceOf(rule.ability);
            face.paintCover && effects.isRunning(rule.ability, now))
            face.paintCover(painter, board, player, onset);
    }
    if (effects.freeze.contains(now)) {
        // No frost over the whole grid: under the Classic rules its digits must stay easy to read.
        paintHalo(painter, board, theme().ice, 0.1, Qt::DashLine);
        for (const Cell corner : {Cell(0, 0), Cell(0, 6), Cell(6, 0), Cell(6, 6), Cell(3, 3)})
            paintSnowflake(painter,
                           inset(board.rectOf(Unit(UnitKind::Box, corner.box())), board.cellSize() * 0.5),
                           faded(theme().ice, player.ruleset->freezeHidesBoard ? 0.25 : 0.08));
    }
    for (const AbilityRule &rule : abilityRules) {
        if (const AbilityFace &face = faceOf(rule.ability); face.paintMarks)
            face.paintMarks(painter, board, player, now);
    }
}

} // namespace sudoduel
