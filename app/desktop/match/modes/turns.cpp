#include "app/desktop/kit/look/icons.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/sketch_parts.h"

namespace sudoduel {
namespace {

void paintTurns(QPainter &painter)
{
    const SketchBox box = paintMiniature(painter, {100, 50}, 80, theme().chalk);
    for (TeamIndex team = 0; team < teamCount; ++team) {
        paintSketchText(painter, box.cell(3 + 2 * team), QString::number(team + 1), theme().sides[team]);
        paintGestureIcon(painter, squareAt({27.0 + 146 * team, 50}, 42),
                         team == 0 ? Gesture::Rock : Gesture::Scissors, theme().sides[team]);
    }
}

} // namespace

extern const ModeFace turnsFace{
    .name = [] { return ModeWording::tr("Turns"); },
    .summary = [] { return ModeWording::tr("Take turns on one grid, and think fast"); },
    .rules =
        [](const Ruleset &ruleset) {
            return ModeWording::tr("A digit earns %n point(s) if the grid can still be completed. Any other "
                                   "digit, a pass or running out of time costs %1. The less time you take, "
                                   "the more your points are worth; below 1 they are worth nothing.",
                                   nullptr, ruleset.scored.validFill)
                .arg(-ruleset.scored.miss);
        },
    .paintSketch = paintTurns,
    .whySolved =
        [](const QString &winner, const QString &) {
            return winner.isNull()
                       ? OutcomeWording::tr("The scores are equal.")
                       : OutcomeWording::tr("The grid is full, and %1 has the higher score.").arg(winner);
        },
};

} // namespace sudoduel
