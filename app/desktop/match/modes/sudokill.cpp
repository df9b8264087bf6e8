#include "app/desktop/kit/look/icons.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/sketch_parts.h"

namespace sudoduel {
namespace {

void paintSudokill(QPainter &painter)
{
    const SketchBox box = paintMiniature(painter, {100, 50}, 88, theme().chalk);
    paintSketchText(painter, box.cell(4), "9", theme().sides[1]);
    for (const int position : {1, 3, 5, 7})
        paintCross(painter, inset(box.cell(position), 8), theme().sides[0]);
}

} // namespace

extern const ModeFace sudokillFace{
    .name = [] { return ModeWording::tr("Sudokill"); },
    .summary = [] { return ModeWording::tr("Leave your rival with no move"); },
    .rules =
        [](const Ruleset &) {
            return ModeWording::tr(
                "Place a digit in the row or column of the last one. Any digit that does not clash will "
                "do. You lose if "
                "yours clashes, if you have no move, or if your time runs out.");
        },
    .paintSketch = paintSudokill,
    .whySolved =
        [](const QString &, const QString &) {
            return OutcomeWording::tr("The grid is full, and nobody was trapped.");
        },
};

} // namespace sudoduel
