#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/abilities/spoken_effects.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/animator.h"
#include "app/desktop/kit/widgets/board_painting.h"

namespace sudoduel {
namespace {

void paintChains(QPainter &painter, const QRectF &frame, double progress)
{
    QPen pen = chalkPen(faded(theme().of(Ability::Lock), fadingOut(progress)), frame.width() * 0.016);
    pen.setDashPattern({1.5, 2});
    painter.setPen(pen);
    const QRectF inner = inset(frame, frame.width() * 0.02);
    for (const QPointF corner : {inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()})
        painter.drawLine(corner, corner + (frame.center() - corner) * easedOut(std::min(1.0, progress * 2)));
}

void paintPadlocks(QPainter &painter, const BoardGeometry &board, const PlayerView &player, Millis now)
{
    for (const Cell cell : player.effects.isRunning(Ability::Lock, now) ? CellSet::all() : CellSet()) {
        if (player.cells[cell].digit == player.effects.lockedDigit)
            paintAbilityIcon(painter,
                             jottingRect(board.rectOf(cell), Digit(3)).translated(board.cellSize() * 0.02, 0),
                             Ability::Lock, theme().cursor);
    }
}

} // namespace

extern const AbilityFace lockFace{
    .name = [] { return Wording::tr("Lock"); },
    .explanation =
        [](const AbilityTerms &terms) {
            if (terms.longestStandstill > 0ms)
                return Wording::tr(
                           "You pick a digit. For %1 your opponent can neither place nor jot it. Once they "
                           "need no other digit, it opens within %2.")
                    .arg(Wording::secondsLeft(terms.duration), Wording::secondsLeft(terms.longestStandstill));
            return Wording::tr("You pick a digit. For %1 your opponent can neither place nor jot it.")
                .arg(Wording::secondsLeft(terms.duration));
        },
    .icon =
        [] {
            Sketch sketch;
            sketch.box({4.5, 10.5, 15, 11}).arc({7.5, 2.5, 9, 9}, 0, 180).line({{12, 14.5}, {12, 17.5}});
            return sketch.line({{7.5, 7}, {7.5, 10.5}}).line({{16.5, 7}, {16.5, 10.5}});
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // A latch, and then the bolt.
        return {{0ms, 50ms, Metal, e(6), 0.2F},
                {130ms, 320ms, Metal, e(4), 0.3F},
                {130ms, 260ms, Wood, e(3), 0.3F}};
    },
    .paintStrike = [](QPainter &painter,
                      const AbilityStrike &strike) { paintChains(painter, strike.frame, strike.progress); },
    .caption =
        [](const Effects &effects) {
            return QCoreApplication::translate("sudoduel::DuelBoard", "Lock %1")
                .arg(effects.lockedDigit.value());
        },
    .paintMarks = paintPadlocks,
    .chipRank = 2,
    .chips = [](const SeatView &view, SeatIndex seat) -> std::vector<AbilityChip> {
        const Effects &effects = view.players[seat].effects;
        return {{QCoreApplication::translate("sudoduel::EffectStrip", "%1 locked")
                     .arg(effects.lockedDigit.value()),
                 effects.periodOf(Ability::Lock)}};
    },
    .spokenHit =
        [](const Effects &effects, const AbilityTerms &) {
            // It may be shorter than its terms say.
            const Period period = effects.periodOf(Ability::Lock);
            const int seconds = wholeSeconds(period.until - period.since);
            return QCoreApplication::translate("MatchSpeech", "The digit %1 is locked for %n second(s).",
                                               nullptr, seconds)
                .arg(effects.lockedDigit.value());
        },
    .tally =
        [](int count) {
            return count > 0 ? QCoreApplication::translate("MomentWording", "It refused %n move(s).", nullptr,
                                                           count)
                             : QString();
        },
};

} // namespace sudoduel
