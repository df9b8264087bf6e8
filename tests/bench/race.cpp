// Times the frames of a race of 16 in a window of 1920×1080. The window is the host, so a frame includes
// the work of all 16 players' clients.

#include "tests/bench/samples.h"
#include "tests/support/mode_window.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Millis frameTime = 16ms;
/// Each player then fills a cell every 3 s.
constexpr int framesBetweenMoves = 12;

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    ModeWindow game({.mode = Mode::Race, .puzzle = gridOf(exampleLine)}, mostSeatsInRace, {1920, 1080});
    game.start();
    Random random(1);
    Samples all;
    Samples moves;
    while (game.clients.front()->isPlaying() && game.cellsLeft(0) > 0) {
        const SeatIndex seat = random.below(mostSeatsInRace);
        MatchClient &mover = *game.clients[seat];
        for (int frame = 0; frame < framesBetweenMoves; ++frame) {
            // Untimed, so that the X server has dealt with the last frame, as it would between real ones.
            QGuiApplication::sync();
            const bool hasMove = frame == 0 && game.cellsLeft(seat) > 0;
            const Samples::Duration time = Samples::timeOf([&] {
                if (hasMove) {
                    mover.act(rightMove(game.state().seats[seat].grid.emptyCells().first()));
                    // It is refused until the points suffice.
                    mover.act(action::UseAbility{Ability::Rotate});
                }
                game.run(frameTime);
            });
            all.add(time);
            if (hasMove)
                moves.add(time);
        }
    }
    Samples::printHeader();
    all.print("A frame of a race of 16");
    moves.print("Those in which someone moves");
}
