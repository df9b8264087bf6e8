#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/panels/place_bar.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/match/watch_screen.h"
#include "app/desktop/replays/playback_screen.h"
#include "app/files/replay_file.h"
#include "net/client/spectator.h"
#include "tests/support/mode_window.h"
#include "tests/support/saved_replay.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Ann's window in a race that has begun.
struct RaceWindow : ModeWindow
{
    explicit RaceWindow(int seats, Loadout loadout = {Ability::Rotate, Ability::Shield, Ability::Blind})
        : ModeWindow({.mode = Mode::Race, .puzzle = gridOf(exampleLine)}, seats)
    {
        clients.front()->setLoadout(loadout);
        start();
    }

    QList<PlaceBar *> bars() const { return window.currentScreen()->findChildren<PlaceBar *>(); }

    /// The seats whose bars are on show, from the top.
    QList<SeatIndex> seatsShown() const
    {
        QMap<std::pair<int, int>, SeatIndex> byPosition;
        for (SeatIndex seat = 0; const PlaceBar *bar : bars()) {
            if (bar->isVisible())
                byPosition[{bar->x(), bar->y()}] = seat;
            ++seat;
        }
        return byPosition.values();
    }

    void pick(SeatIndex seat)
    {
        QTest::mouseClick(bars().at(seat), Qt::LeftButton);
        run();
    }

    bool says(const QString &text) const { return words().contains(text); }
};

} // namespace

/// The screens of the mode `race`.
class FieldScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void barsStandInTheOrderOfPlaces()
    {
        RaceWindow game(4);
        for (const auto &[seat, cells] : {std::pair{2, 4}, {0, 3}, {3, 2}, {1, 1}})
            game.fill(seat, cells);
        QCOMPARE(game.seatsShown(), (QList{2, 0, 3, 1}));
        QVERIFY(game.says("Place 2 of 4") && game.says("the nearest: Cy"));
    }

    void aMoveRepaintsOnlyTheBarsThatChange()
    {
        RaceWindow game(16);
        game.fill(5, 3);
        game.run(2s);
        const PaintLog log;
        game.fill(5, 1);
        for (const PlaceBar *bar : game.bars())
            QCOMPARE(log.painted.contains(bar), bar == game.bars().at(5));
        QVERIFY(!log.painted.contains(game.find<DuelBoard>("Ann's board")));
    }

    void aTargetIsPickedByClickOrKey()
    {
        RaceWindow game(4);
        for (const auto &[seat, cells] : {std::pair{1, 14}, {2, 13}, {0, 12}})
            game.fill(seat, cells);
        game.press(Qt::Key_Tab);
        QVERIFY(game.says("Your target: Bo"));
        game.pick(3);
        QVERIFY(game.says("Your target: Di"));
        game.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(game.state().seats[3].effects.periodOf(Ability::Blind) != Period());

        game.clients[3]->act(action::Resign{});
        game.run();
        QVERIFY(game.says("the nearest: Cy"));
    }

    void peekShowsTheBoardInPlaceOfTheBars()
    {
        RaceWindow game(3, defaultLoadout);
        game.fill(2, 12);
        game.fill(0, 8);
        game.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(game.says("Cy's board") && game.seatsShown().isEmpty());
        game.run(1min);
        QVERIFY(!game.says("Cy's board") && game.seatsShown().size() == 3);
    }

    void whoeverHasFinishedWatchesAndGetsAPlace()
    {
        RaceWindow game(4);
        game.fill(1, game.cellsLeft(1));
        game.run(1s);
        game.fill(3, 5);
        game.fill(0, game.cellsLeft(0));
        QVERIFY(game.says("Ann's board"));
        game.run(4s);
        QVERIFY(game.says("Watching Di") && game.says("Di's board") && !game.says("Ann's board"));
        game.pick(2);
        QVERIFY(game.says("Cy's board"));
        game.press(Qt::Key_5);
        QCOMPARE(game.state().seats[0].refused, 0);

        game.fill(2, game.cellsLeft(2));
        game.run(3s);
        QVERIFY(game.showing<ResultScreen>());
        QCOMPARE(game.seatsShown(), (QList{1, 0, 2, 3}));
        QVERIFY(game.says("Place 2 of 4") && game.says("Bo filled the grid first"));

        emit game.showing<ResultScreen>()->playbackRequested();
        game.run();
        QVERIFY(game.showing<PlaybackScreen>());
        game.pick(3);
        QVERIFY(game.says("Di's board"));
    }

    void droppingOutLeavesTheOthersRacing()
    {
        RaceWindow game(3);
        game.press(Qt::Key_Escape);
        game.click("Drop out");
        game.run(5s);
        QVERIFY(game.says("You dropped out") && game.says("Watching"));
        QVERIFY(game.clients[1]->isPlaying());
    }

    void aFinishIsKeptByOneWhoDoesNotWait()
    {
        RaceWindow game(3);
        game.fill(0, game.cellsLeft(0));
        game.press(Qt::Key_Escape);
        game.click("Leave");
        QCOMPARE(QDir(game.folder.filePath("replays")).entryList(QDir::Files).size(), 1);
        QCOMPARE(savedOutcome(game).winner, 0);
    }

    void aWatcherOfARunningRaceIsShownNoDigit()
    {
        GameWindow game;
        Spectator spectator(game.clock);
        const Replay replay = readReplayFile("modes/race.sudoduel").value();
        QVERIFY(spectator.handle(to_member::Showing{replay.setup, 0s}));
        QVERIFY(spectator.handle(to_member::Backlog{replay.commands}));
        game.run();
        const DuelBoard *board =
            game.window.open<WatchScreen>(game.clock, spectator)->findChild<DuelBoard *>();
        game.run(limits::watchingDelay + 2s);
        QVERIFY(!spectator.isOver());
        QVERIFY(board->textAt({0, 0}).startsWith("hidden"));
        QVERIFY(spectator.handle(to_member::Finished{}));
        game.run(5min);
        QVERIFY(!board->textAt({0, 0}).startsWith("hidden"));
        game.window.showMenu();
        game.run();
    }

    void aRaceWithBotsNeedsNoRoom()
    {
        GameWindow game;
        game.click("Play");
        game.click("More ways to play");
        game.click("Race");
        game.click("Play with bots");
        game.run(countdownTime);
        QCOMPARE(game.showing<MatchScreen>()->player().view().players.size(), 6U);
    }
};

QTEST_MAIN(FieldScreensTest)
#include "field_screens_test.moc"
