#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/watch_screen.h"
#include "app/desktop/play/connect_flow.h"
#include "app/files/text/text_file.h"
#include "tests/support/duel_room.h"
#include "tests/support/game_window.h"
#include "tests/support/saved_replay.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A match that the test hosts on loopback, on a window's clock.
struct Hosted
{
    explicit Hosted(GameWindow &game)
        : peer(game.clock, {"Host"}, exampleSettings())
        , address(localAddress(peer.listen({loopback(), anyPort, {}}).value()))
    {
        peer.client().setReady(true);
    }

    [[nodiscard]] bool startWith(GameWindow &game) const
    {
        game.window.startConnecting().join(address, {});
        game.press(Qt::Key_Return);
        const bool started = game.eventually([&] { return game.showing<MatchScreen>() != nullptr; });
        game.run(countdownTime);
        return started;
    }

    Peer peer;
    Address address;
};

QString journalOf(const GameWindow &game)
{
    return game.folder.filePath("journal.jsonl");
}

/// What a program killed a few seconds into a match leaves behind; its last line is cut short.
QByteArray leftovers(const Clock &clock)
{
    const Room room{1, {}, {{MemberId{0}, {"Red"}, 0}, {MemberId{1}, {"Blue"}, 1}}};
    const entry::Opened opening{
        exampleSetup(), room, blue, {{}}, false, (clock.wallTime() - 5s).count(), {.host = localAddress(1)}};
    const Command move{1s, 1s, blue, rightMove(Cell(0, 1))};
    return formatLine(opening) + formatLine(entry::Made{{1s, move.action}}) + formatLine(entry::Stamped{move})
           + "{\"entry\":\"8";
}

} // namespace

class RejoinScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void anUnfinishedMatchIsOfferedAndItsGraceCountsDown()
    {
        GameWindow game;
        QVERIFY(saveFile(journalOf(game), leftovers(game.clock)));
        game.window.offerToRejoin();
        game.press(Qt::Key_Return);
        QVERIFY(game.showing<MatchScreen>());
        QVERIFY(game.words().contains("Blue (you): 2 points") && game.words().contains("Waiting 26 s more"));
        game.run(10s);
        QVERIFY(game.words().contains("Waiting 16 s more"));
        // It can be rejoined again, the cut line notwithstanding.
        QVERIFY(UnfinishedMatch::from(readTextFile(journalOf(game)).and_then(parseJournal).value()));
    }

    void decliningOrComingFarTooLateConcedes()
    {
        for (const bool late : {false, true}) {
            GameWindow game;
            QVERIFY(saveFile(journalOf(game), leftovers(game.clock)));
            game.run(late ? 1h : 0h);
            game.window.offerToRejoin();
            if (!late)
                game.click("Give it up");
            QVERIFY(game.showing<MenuScreen>() && !QFile::exists(journalOf(game)));
            QCOMPARE(savedOutcome(game).winner, red);
        }
    }

    void aDamagedJournalIsSetAsideAndNamed()
    {
        GameWindow game;
        QVERIFY(saveFile(journalOf(game),
                         leftovers(game.clock).replace("\n{\"entry\":\"82", "\n{\"entry\":\"ff")));
        game.window.offerToRejoin();
        QVERIFY(game.window.findChild<NoticeBar *>()->accessibleName().contains("journal.jsonl.damaged:2"));
        QVERIFY(QFile::exists(journalOf(game) + ".damaged"));
    }

    void aJournalThatCannotBeWrittenOnlyWarns()
    {
        GameWindow game;
        QVERIFY(QDir().mkpath(journalOf(game) + "/in the way"));
        const Hosted hosted(game);
        QVERIFY(hosted.startWith(game));
        QVERIFY(game.window.findChild<NoticeBar *>()->accessibleName().contains("The match goes on"));
        game.press(Qt::Key_Right);
        game.press(Qt::Key_5);
        QVERIFY(game.eventually([&] { return hosted.peer.client().view().players[blue].filled == 1; }));
    }

    void aFullRoomIsWatched()
    {
        GameWindow game;
        Hosted hosted(game);
        hosted.peer.addBot("Bot", skillOfLevel(1), 1);
        game.run(10s);
        DuelRoom::fillUntil(40, hosted.peer.client());
        game.window.startConnecting().join(hosted.address, {});
        QVERIFY(game.eventually([&] { return game.showing<WatchScreen>() != nullptr; }));
        QVERIFY(game.words().contains("You will see it in 23 s"));
        QVERIFY(QTest::qWaitFor(
            [&] {
                game.run(200ms);
                return game.words().contains("cells filled: 3 of 43")
                       && game.words().contains("Host: 6 points");
            },
            20'000));
        QVERIFY(hosted.peer.client().matchTime() >= 37s);
    }
};

QTEST_MAIN(RejoinScreensTest)
#include "rejoin_screens_test.moc"
