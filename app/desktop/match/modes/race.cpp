#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/sketch_parts.h"

namespace sudoduel {
namespace {

void paintField(QPainter &painter)
{
    paintMiniature(painter, {48, 50}, 72, theme().sides[0]);
    constexpr std::array lengths{88.0, 72.0, 54.0, 34.0};
    for (std::size_t lane = 0; lane < lengths.size(); ++lane)
        paintBox(painter, {100, 16 + 19.0 * static_cast<double>(lane), lengths[lane], 11}, 5,
                 theme().sides[lane == 1 ? 0 : 1]);
}

} // namespace

extern const ModeFace raceFace{
    .name = [] { return ModeWording::tr("Race"); },
    .summary = [] { return ModeWording::tr("Three to sixteen, each for themselves"); },
    .rules =
        [](const Ruleset &) {
            return ModeWording::tr(
                "Fill your grid to take a place. Attacks hit whoever is just ahead of you, "
                "unless you pick another.");
        },
    .paintSketch = paintField,
    .whySolved =
        [](const QString &winner, const QString &time) {
            return OutcomeWording::tr("%1 filled the grid first, in %2.").arg(winner, time);
        },
    .sidePane = SidePane::Field,
};

} // namespace sudoduel
