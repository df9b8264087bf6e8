#include "app/desktop/match/controllers/game_controller.h"
#include "app/files/data_folder.h"
#include "app/files/replay_file.h"
#include "tests/support/duel_room.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Watched
{
    Watched()
    {
        QObject::connect(&game, &GameController::viewChanged,
                         [this](const SeatView &view) { views.push_back(view); });
        QObject::connect(&game, &GameController::happened, [this](const Events &more) { events = more; });
        QObject::connect(&game, &GameController::finished,
                         [this](const MatchReport &last) { report = last; });
        table.start();
    }

    DuelRoom table{50ms};
    QTemporaryDir temporary;
    DataFolder folder{temporary.path()};
    GameController game{table.guest(), folder};
    std::vector<SeatView> views;
    Events events;
    std::optional<MatchReport> report;
};

} // namespace

class GameControllerTest : public QObject
{
    Q_OBJECT

private slots:
    void publishesOnceASecondWhileNothingHappens()
    {
        Watched watched;
        watched.table.clock.advance(2500ms);
        std::vector<Millis> times;
        times.reserve(watched.views.size());
        for (const SeatView &view : watched.views)
            times.push_back(view.now);
        QCOMPARE(times, (std::vector<Millis>{-2950ms, -2s, -1s, 0s, 1s, 2s}));
    }

    void publishesAMoveAtOnceAndAnEffectsEnd()
    {
        Watched watched;
        watched.table.clock.advance(300ms);
        watched.game.act(wrongMove(Cell(0, 1)));
        QCOMPARE(watched.views.back().own().mistakes, 1);
        QVERIFY(std::holds_alternative<event::Mistaken>(watched.events.front().what));
        watched.table.clock.advance(2100ms);
        QCOMPARE(watched.views.back().now, 2300ms);
    }

    void savesTheReplayAndReports()
    {
        Watched watched;
        watched.game.act(action::Resign{});
        watched.table.clock.advance(1s);
        QVERIFY(watched.report && watched.views.back().outcome);
        QCOMPARE(watched.report->self, blue);
        QCOMPARE(watched.report->trouble, "");
        QCOMPARE(readReplayFile(watched.report->savedAs).value(), watched.table.host().match()->replay());
    }

    void reportsABrokenLinkAndAFailedSave()
    {
        Watched watched;
        QVERIFY(saveFile(watched.folder.pathOf("replays"), "in the way"));
        watched.table.meddler->guestEnd().send("nonsense");
        watched.table.clock.advance();
        QVERIFY(watched.report->trouble.contains("makes no sense"));
        QVERIFY(watched.report->trouble.contains("could not be saved"));
    }
};

QTEST_GUILESS_MAIN(GameControllerTest)
#include "game_controller_test.moc"
