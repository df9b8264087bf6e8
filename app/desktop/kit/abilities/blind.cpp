#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/abilities/spoken_effects.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"

#include <cmath>

namespace sudoduel {

extern const AbilityFace blindFace{
    .name = [] { return Wording::tr("Blind"); },
    .explanation =
        [](const AbilityTerms &terms) {
            return Wording::tr("Blurs your opponent's own board for %1.")
                .arg(Wording::secondsLeft(terms.duration));
        },
    .icon =
        [] {
            Sketch sketch;
            sketch.curve({2, 8}, {12, 19}, {22, 8}).line({{12, 13.7}, {12, 18.5}});
            return sketch.line({{6, 11.7}, {3.3, 15.7}}).line({{18, 11.7}, {20.7, 15.7}});
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // The lights go down.
        return {{0ms, 800ms, Reed, g(4), 0.2F, -19}, {0ms, 800ms, Wind, g(5), 0.12F, -19}};
    },
    .paintStrike =
        [](QPainter &painter, const AbilityStrike &strike) {
            const double fromMiddle = std::abs(1 - 2 * strike.progress);
            paintEyelids(painter, strike.frame, fromMiddle * fromMiddle, strike.colour);
        },
    .chipRank = 1,
    .chips = [](const SeatView &view, SeatIndex seat) -> std::vector<AbilityChip> {
        const Effects &effects = view.players[seat].effects;
        return {{QCoreApplication::translate("sudoduel::EffectStrip", "Blinded"),
                 effects.periodOf(Ability::Blind)}};
    },
    .spokenHit =
        [](const Effects &, const AbilityTerms &terms) {
            const int seconds = wholeSeconds(terms.duration);
            return QCoreApplication::translate("MatchSpeech", "Your board is hidden for %n second(s).",
                                               nullptr, seconds);
        },
};

} // namespace sudoduel
