#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/sketch_parts.h"

namespace sudoduel {
namespace {

void paintTeams(QPainter &painter)
{
    for (TeamIndex team = 0; team < teamCount; ++team) {
        const double outwards = team == 0 ? -1 : 1;
        for (const QPointF offset : {QPointF(30, 0), QPointF(74, -22), QPointF(74, 22)})
            paintMiniature(painter, {100 + outwards * offset.x(), 50 + offset.y()}, 38, theme().sides[team]);
    }
}

constexpr ModeFace teamsFace(QString (*name)())
{
    return {
        .name = name,
        .summary = [] { return ModeWording::tr("Two or three a side, with pooled points"); },
        .rules =
            [](const Ruleset &) {
                return ModeWording::tr("Everyone has a grid, and a team shares its points. Once yours is "
                                       "full, help a teammate. The "
                                       "first team to fill every grid wins.");
            },
        .paintSketch = paintTeams,
        .whySolved =
            [](const QString &winner, const QString &time) {
                return OutcomeWording::tr("%1 filled every grid first, in %2.").arg(winner, time);
            },
        .sidePane = SidePane::SmallBoards,
        .title = [] { return ModeWording::tr("Teams"); },
    };
}

} // namespace

extern const ModeFace twoVsTwoFace = teamsFace([] { return ModeWording::tr("Teams, 2v2"); });
extern const ModeFace threeVsThreeFace = teamsFace([] { return ModeWording::tr("Teams, 3v3"); });

} // namespace sudoduel
