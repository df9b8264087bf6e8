#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/sketch_parts.h"

namespace sudoduel {
namespace {

void paintCoop(QPainter &painter)
{
    const SketchBox box = paintMiniature(painter, {100, 50}, 88, theme().chalk);
    for (SeatIndex seat = 0; seat < 3; ++seat) {
        const QRectF cell = box.cell(std::array{0, 5, 7}[seat]);
        const QColor colour = theme().ofSeat(Mode::Coop, seat, 0);
        paintBox(painter, cell, 4, {}, chalkPen(colour, 3));
        paintSketchText(painter, cell, QString::number(3 * seat + 2), colour);
    }
}

} // namespace

extern const ModeFace coopFace{
    .name = [] { return ModeWording::tr("Co-op"); },
    .summary = [] { return ModeWording::tr("Up to six fill one grid together"); },
    .rules =
        [](const Ruleset &) {
            return ModeWording::tr("You share one grid and its jottings. There is no time limit, but a wrong "
                                   "digit freezes you.");
        },
    .paintSketch = paintCoop,
    .whySolved = [](const QString &,
                    const QString &) { return OutcomeWording::tr("You filled the grid together."); },
    .showsPoints = false,
    .tableStatus =
        [](const SeatView &view) {
            const int cells = view.own().cellsThatAre(CellKind::Empty).size();
            return QCoreApplication::translate("sudoduel::TablePane", "%n cell(s) to go", nullptr, cells);
        },
    .headline = [](const MatchState &,
                   Millis end) { return OutcomeWording::tr("Solved in %1").arg(Wording::clock(end)); },
    .seatFigures =
        [](const SeatResult &result) {
            const SeatState &player = result.state.seats[result.seat];
            const int toFill = result.state.cluesOf(result.seat).emptyCells().size();
            return QCoreApplication::translate("sudoduel::ResultScreen",
                                               "Share %1 % · Cells %2 · Mistakes %3")
                .arg(qRound(100.0 * player.filled / toFill))
                .arg(player.filled)
                .arg(player.mistakes);
        },
};

} // namespace sudoduel
