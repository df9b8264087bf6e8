#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/sketch_parts.h"

namespace sudoduel {
namespace {

void paintSameScreen(QPainter &painter)
{
    for (TeamIndex team = 0; team < teamCount; ++team)
        paintSketchText(
            painter,
            paintMiniature(painter, {62.0 + 76 * team, 35}, 60, theme().sides[team]).cell(2 + 4 * team),
            QString::number(7 - 3 * team), theme().sides[team]);
    paintBox(painter, {32, 74, 136, 22}, 4, {}, chalkPen(theme().dimChalk, 2));
    for (int key = 0; key < 8; ++key)
        paintBox(painter, {39.0 + 15.7 * key, 80, 12, 10}, 2,
                 key < 3 || key > 4 ? theme().sides[key / 4] : faded(theme().dimChalk, 0.4));
}

} // namespace

extern const ModeFace duelFace{
    .name = [] { return ModeWording::tr("Duel"); },
    .summary = [] { return ModeWording::tr("Race one rival on the same puzzle"); },
    .rules =
        [](const Ruleset &) {
            return ModeWording::tr("The first to fill the grid wins. Points buy abilities.");
        },
    .paintSketch = paintSameScreen,
    .whySolved =
        [](const QString &winner, const QString &time) {
            return OutcomeWording::tr("%1 filled the grid first, in %2.").arg(winner, time);
        },
    .sidePane = SidePane::RivalsBoard,
    .seatFigures =
        [](const SeatResult &result) {
            const SeatState &player = result.state.seats[result.seat];
            const int toFill = result.state.cluesOf(result.seat).emptyCells().size();
            // Points that decide nothing are left out.
            if (result.state.ruleset().atTime.front() == Decider::MoreProgress)
                return QCoreApplication::translate("sudoduel::ResultScreen", "Cells %1 of %2 · Mistakes %3")
                    .arg(player.filled)
                    .arg(toFill)
                    .arg(player.mistakes);
            return QCoreApplication::translate("sudoduel::ResultScreen",
                                               "Points %1 · Cells %2 of %3 · Mistakes %4")
                .arg(result.state.points[result.state.teamOf(result.seat)])
                .arg(player.filled)
                .arg(toFill)
                .arg(player.mistakes);
        },
};

} // namespace sudoduel
