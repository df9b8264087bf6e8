// Times the frames of the big screen in a window of 1920×1080.

#include "app/desktop/party/big_screen.h"

#include "tests/bench/samples.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_party.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

void timeFrames(const QString &name, TournamentKind kind)
{
    GameWindow game({1920, 1080});
    auto *screen = game.window.open<BigScreen>(game.clock);
    SampleParty party(kind, mostEntrants);
    screen->setView(party.play(0).view(), party.live(0));
    game.run();
    Samples all;
    Samples cells;
    Samples results;
    Samples pages;
    const auto measure = [&all](Samples &samples, const auto &work) {
        QGuiApplication::sync();
        const Samples::Duration time = Samples::timeOf(work);
        samples.add(time);
        all.add(time);
    };
    const auto show = [&](Samples &samples, int filled) {
        const PartyView view = party.view();
        const std::vector<LiveMatch> live = party.live(filled);
        measure(samples, [&] {
            screen->setView(view, live);
            game.run();
        });
    };
    for (int match = 0; match < 30; ++match) {
        for (int filled = 1; filled < 10; ++filled)
            show(cells, filled);
        party.play(1);
        show(results, 0);
        measure(pages, [&game] { game.run(BigScreen::timeOnAPage); });
    }
    all.print(qPrintable(name + ": every frame that changes"));
    cells.print(qPrintable(name + ": a cell is filled in each match"));
    results.print(qPrintable(name + ": a result, and another match on show"));
    pages.print(qPrintable(name + ": a page turns"));
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    Samples::printHeader();
    timeFrames("An arena of 64", TournamentKind::Arena);
    timeFrames("A knockout of 64", TournamentKind::Knockout);
}
