#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/abilities/spoken_effects.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/animator.h"

#include <cmath>

namespace sudoduel {
namespace {

void paintDuster(QPainter &painter, const QRectF &frame, double progress)
{
    const double size = frame.width() / 9;
    const auto pathAt = [&](double time) {
        return QPointF(frame.center().x() + std::sin(time * 2.5 * fullTurn) * size * 3.4,
                       frame.top() + size * (1 + 7 * time));
    };
    QPolygonF trail;
    for (int step = 0; step <= 60; ++step)
        trail.append(pathAt(progress * step / 60));
    painter.setPen(chalkPen(faded(theme().chalk, 0.2 * fadingOut(progress)), size * 1.3));
    painter.drawPolyline(trail);
    const QRectF duster(pathAt(progress) - QPointF(0.9, 0.5) * size, QSizeF(1.8, 1) * size);
    paintBox(painter, duster, size * 0.15, theme().chalk);
    paintBox(painter, duster.adjusted(0, 0, 0, -size * 0.35), size * 0.15, theme().of(Ability::Erase));
}

} // namespace

extern const AbilityFace eraseFace{
    .name = [] { return Wording::tr("Erase"); },
    .explanation =
        [](const AbilityTerms &terms) {
            if (terms.duration > 0ms)
                return Wording::tr("Wipes all your opponent's jottings, and smudges some of their digits for "
                                   "%1 to %2: the more clues they have, the longer.")
                    .arg(Wording::secondsLeft(terms.duration),
                         Wording::secondsLeft(terms.forPuzzle(1).duration));
            return Wording::tr("Wipes all your opponent's jottings.");
        },
    .icon =
        [] {
            Sketch sketch;
            sketch.line({{7.5, 20.5}, {2.5, 15}, {14, 3.5}, {21.5, 11}, {12, 20.5}});
            return sketch.line({{7.5, 10}, {15, 17.5}}).line({{7.5, 20.5}, {21.5, 20.5}});
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // Three rubs of a duster.
        return {{0ms, 170ms, Chalk, c(6), 0.24F, 5},
                {150ms, 170ms, Chalk, f(6), 0.24F, -5},
                {300ms, 260ms, Chalk, c(6), 0.24F, 5}};
    },
    .paintStrike = [](QPainter &painter,
                      const AbilityStrike &strike) { paintDuster(painter, strike.frame, strike.progress); },
    .chipRank = 3,
    .chips = [](const SeatView &view, SeatIndex seat) -> std::vector<AbilityChip> {
        if (view.ruleset->termsOf(Ability::Erase).duration == 0ms)
            return {};
        return {{QCoreApplication::translate("sudoduel::EffectStrip", "Smudged"),
                 view.players[seat].effects.periodOf(Ability::Erase)}};
    },
    .spokenHit =
        [](const Effects &, const AbilityTerms &terms) {
            if (terms.duration > 0ms)
                return QCoreApplication::translate(
                    "MatchSpeech", "Your jottings are gone, and some digits are hidden for %n second(s).",
                    nullptr, wholeSeconds(terms.duration));
            return QCoreApplication::translate("MatchSpeech", "Your jottings are gone.");
        },
    .tally =
        [](int count) {
            return QCoreApplication::translate("MomentWording", "It wiped %n jotting(s).", nullptr, count);
        },
};

} // namespace sudoduel
