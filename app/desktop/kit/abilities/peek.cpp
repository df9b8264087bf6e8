#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/abilities/spoken_effects.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/animator.h"

namespace sudoduel {

extern const AbilityFace peekFace{
    .name = [] { return Wording::tr("Peek"); },
    .explanation =
        [](const AbilityTerms &terms) {
            if (terms.strength > 0)
                return Wording::tr("For %1 you see up to %2 of the digits that your opponent has placed and "
                                   "you have not. Copy away.")
                    .arg(Wording::secondsLeft(terms.duration))
                    .arg(terms.strength);
            return Wording::tr("You see your opponent's digits for %1. It is the same puzzle, so copy away.")
                .arg(Wording::secondsLeft(terms.duration));
        },
    .icon =
        [] {
            Sketch sketch;
            return sketch.curve({2, 12}, {12, -1}, {22, 12})
                .curve({2, 12}, {12, 25}, {22, 12})
                .arc({9, 9, 6, 6}, 0, 360);
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // A raised eyebrow.
        return {{0ms, 160ms, Bell, e(5), 0.28F, 5}, {170ms, 380ms, Bell, a(5), 0.28F, 7}};
    },
    .paintStrike =
        [](QPainter &painter, const AbilityStrike &strike) {
            // The victim's own view stays clear: Peek takes nothing from them.
            if (!strike.isOwnBoard)
                paintEyelids(painter, strike.frame, easedOut(strike.progress), strike.colour);
        },
    .chipRank = 5,
    .chips = [](const SeatView &view, SeatIndex seat) -> std::vector<AbilityChip> {
        std::vector<AbilityChip> chips;
        for (const PlayerView &other : view.players) {
            if (other.effects.peekedSeat == seat)
                chips.push_back({QCoreApplication::translate("sudoduel::EffectStrip", "Peeked at"),
                                 other.effects.periodOf(Ability::Peek)});
        }
        return chips;
    },
    .spokenHit =
        [](const Effects &, const AbilityTerms &terms) {
            return QCoreApplication::translate("MatchSpeech",
                                               "They can copy from your board for %n second(s).", nullptr,
                                               wholeSeconds(terms.duration));
        },
};

} // namespace sudoduel
