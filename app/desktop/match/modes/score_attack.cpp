#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/sketch_parts.h"
#include "core/match/scored_rules.h"

namespace sudoduel {
namespace {

void paintScoreAttack(QPainter &painter)
{
    paintSketchText(painter, paintMiniature(painter, {58, 50}, 80, theme().sides[0]).cell(4), "5",
                    theme().sides[0]);
    painter.setPen(chalkPen(theme().cursor, 3));
    painter.drawEllipse(QPointF(148, 56), 32, 32);
    painter.drawLine(QLineF(139, 14, 157, 14));
    painter.drawPolyline(QPolygonF({{148, 34}, {148, 56}, {163, 64}}));
}

} // namespace

extern const ModeFace scoreAttackFace{
    .name = [] { return ModeWording::tr("Score attack"); },
    .summary = [] { return ModeWording::tr("Alone: many points in little time"); },
    .rules =
        [](const Ruleset &ruleset) {
            return ModeWording::tr(
                       "A digit earns %n point(s) if the grid can still be completed, and costs %1 if not. A "
                       "hint costs %2. The less time you take, the more your points are worth.",
                       nullptr, ruleset.scored.validFill)
                .arg(-ruleset.scored.miss)
                .arg(-ruleset.scored.hint);
        },
    .paintSketch = paintScoreAttack,
    .whySolved =
        [](const QString &, const QString &time) {
            return OutcomeWording::tr("The grid was full after %1.").arg(time);
        },
    .tableStatus =
        [](const SeatView &view) {
            return QCoreApplication::translate("sudoduel::TablePane", "Points: %1").arg(view.own().points);
        },
    .headline =
        [](const MatchState &state, Millis end) {
            return OutcomeWording::tr("Score: %1").arg(ModeWording::score(scoreOf(state, 0, end).value()));
        },
};

} // namespace sudoduel
