#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"

namespace sudoduel {

extern const AbilityFace doubleFace{
    .name = [] { return Wording::tr("Double"); },
    .explanation =
        [](const AbilityTerms &terms) {
            if (terms.endsRests && terms.strength == 2)
                return Wording::tr("Your cells earn twice the points for %1, and your other abilities stop "
                                   "resting at once.")
                    .arg(Wording::secondsLeft(terms.duration));
            if (terms.strength != 2)
                return Wording::tr("The points for your cells are multiplied by %1 for %2. Rows, columns and "
                                   "boxes pay as usual.")
                    .arg(terms.strength)
                    .arg(Wording::secondsLeft(terms.duration));
            return Wording::tr(
                       "Your cells earn twice the points for %1. Rows, columns and boxes pay as usual.")
                .arg(Wording::secondsLeft(terms.duration));
        },
    .icon =
        [] {
            Sketch sketch;
            sketch.line({{2, 10}, {10, 19}}).line({{10, 10}, {2, 19}}).arc({13.5, 4.5, 8, 8}, 165, -205);
            return sketch.line({{20.6, 11}, {13.5, 19}, {22, 19}});
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // Everything twice.
        return {{0ms, 140ms, Metal, c(5), 0.25F},
                {80ms, 220ms, Metal, c(6), 0.2F},
                {240ms, 140ms, Metal, c(5), 0.25F},
                {320ms, 450ms, Metal, c(6), 0.2F}};
    },
    .paintStrike =
        [](QPainter &painter, const AbilityStrike &strike) {
            paintSparks(painter, strike.frame.center(), strike.frame.width() * 0.48, theme().cursor,
                        strike.progress);
        },
    .paintMarks =
        [](QPainter &painter, const BoardGeometry &board, const PlayerView &player, Millis now) {
            if (player.effects.isRunning(Ability::Double, now))
                paintHalo(painter, board, theme().cursor, 0.19, Qt::DotLine);
        },
    .chipRank = 4,
    .chips = [](const SeatView &view, SeatIndex seat) -> std::vector<AbilityChip> {
        const Effects &effects = view.players[seat].effects;
        return {{QCoreApplication::translate("sudoduel::EffectStrip", "Double"),
                 effects.periodOf(Ability::Double)}};
    },
    .tally =
        [](int count) {
            return QCoreApplication::translate("MomentWording", "It added %n point(s).", nullptr, count);
        },
    .gain =
        [](int count) {
            return QCoreApplication::translate("MomentWording", "Gained %n point(s)", nullptr, count);
        },
};

} // namespace sudoduel
