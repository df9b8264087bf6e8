#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"

namespace sudoduel {

extern const AbilityFace hintFace{
    .name = [] { return Wording::tr("Hint"); },
    .explanation =
        [](const AbilityTerms &terms) {
            if (terms.strength == 1)
                return Wording::tr("Fills one of your empty cells, even through a freeze or a Lock. Only the "
                                   "lines that it completes pay.");
            if (terms.strength != 2)
                return Wording::tr("Fills %1 of your empty cells, even through a freeze or a Lock. Only the "
                                   "lines that they complete pay.")
                    .arg(terms.strength);
            return Wording::tr(
                "Fills two of your empty cells, even through a freeze or a Lock. Only the lines that they "
                "complete pay.");
        },
    .icon =
        [] {
            Sketch sketch;
            sketch.arc({5.5, 2, 13, 13}, -48, 276)
                .line({{7.7, 13.4}, {9.2, 17.5}, {14.8, 17.5}, {16.3, 13.4}});
            return sketch.line({{10, 21.3}, {14, 21.3}}).line({{12, 17.5}, {12, 11}});
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // A sparkle.
        return {{0ms, 260ms, Bell, a(5), 0.17F},
                {60ms, 260ms, Bell, d(6), 0.17F},
                {120ms, 300ms, Bell, g(6), 0.15F},
                {180ms, 520ms, Bell, a(6), 0.13F}};
    },
    .tally =
        [](int count) {
            return QCoreApplication::translate("MomentWording", "It filled %n cell(s).", nullptr, count);
        },
    .gain =
        [](int count) {
            return QCoreApplication::translate("MomentWording", "Gained %n cell(s)", nullptr, count);
        },
};

} // namespace sudoduel
