#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/animator.h"

namespace sudoduel {

extern const AbilityFace shieldFace{
    .name = [] { return Wording::tr("Shield"); },
    .explanation =
        [](const AbilityTerms &terms) {
            if (terms.strength == 100)
                return Wording::tr(
                    "Absorbs the next ability aimed at you, and you get the points that it cost.");
            return Wording::tr("Absorbs the next ability aimed at you. The attacker still pays and waits.");
        },
    .icon =
        [] {
            Sketch sketch;
            sketch.line({{4, 11}, {4, 5.5}, {12, 2.5}, {20, 5.5}, {20, 11}});
            return sketch.curve({4, 11}, {4.5, 18.5}, {12, 22}).curve({20, 11}, {19.5, 18.5}, {12, 22});
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // A chord that swells.
        return {{0ms, 900ms, Pad, c(4), 0.28F},
                {0ms, 900ms, Pad, g(4), 0.24F},
                {0ms, 900ms, Pad, c(5), 0.18F},
                {0ms, 500ms, Bell, g(5), 0.14F}};
    },
    .paintStrike =
        [](QPainter &painter, const AbilityStrike &strike) {
            const double width = strike.frame.width();
            paintBox(
                painter, squareAt(strike.frame.center(), width * (0.3 + 0.73 * easedOut(strike.progress))),
                width * 0.15 * (1.1 - strike.progress), faded(strike.colour, 0.25 * (1 - strike.progress)),
                chalkPen(strike.colour, width * 0.01));
        },
    .paintMarks =
        [](QPainter &painter, const BoardGeometry &board, const PlayerView &player, Millis) {
            if (player.effects.shielded)
                paintHalo(painter, board, theme().ice, 0.19);
        },
    .chipRank = 6,
    .chips = [](const SeatView &view, SeatIndex seat) -> std::vector<AbilityChip> {
        if (!view.players[seat].effects.shielded)
            return {};
        return {{QCoreApplication::translate("sudoduel::EffectStrip", "Shielded")}};
    },
    .tally =
        [](int count) {
            return count > 0 ? QCoreApplication::translate("MomentWording", "It absorbed the next attack.")
                             : QCoreApplication::translate("MomentWording", "No attack followed.");
        },
};

} // namespace sudoduel
