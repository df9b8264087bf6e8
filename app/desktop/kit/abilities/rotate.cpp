#include "app/desktop/kit/abilities/spoken_effects.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"

namespace sudoduel {

extern const AbilityFace rotateFace{
    .name = [] { return Wording::tr("Rotate"); },
    .explanation =
        [](const AbilityTerms &terms) {
            if (terms.duration > 0ms)
                return Wording::tr(
                           "Your opponent's board turns a quarter, is blurred for %1, and stays turned.")
                    .arg(Wording::secondsLeft(terms.duration));
            return Wording::tr("Your opponent's board turns a quarter, left or right, and stays that way.");
        },
    .icon =
        [] {
            Sketch sketch;
            return sketch.arc({3.5, 3.5, 17, 17}, -15, -305).line({{19.4, 2}, {19, 7}, {14, 6.6}});
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // A swing there and back.
        return {{0ms, 300ms, Wind, c(5), 0.22F, 12},
                {220ms, 340ms, Wind, c(6), 0.22F, -12},
                {0ms, 280ms, Reed, c(4), 0.12F, 7},
                {240ms, 300ms, Reed, g(4), 0.12F, -7}};
    },
    .chipRank = 7,
    .chips = [](const SeatView &view, SeatIndex seat) -> std::vector<AbilityChip> {
        if (view.players[seat].effects.quarterTurns % 4 == 0)
            return {};
        return {{QCoreApplication::translate("sudoduel::EffectStrip", "Turned")}};
    },
    .spokenHit =
        [](const Effects &, const AbilityTerms &terms) {
            if (terms.duration > 0ms)
                return QCoreApplication::translate("MatchSpeech",
                                                   "Your board has turned, and is blurred for %n second(s).",
                                                   nullptr, wholeSeconds(terms.duration));
            return QCoreApplication::translate("MatchSpeech", "Your board has turned.");
        },
};

} // namespace sudoduel
