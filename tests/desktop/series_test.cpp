#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/play/setup/local_game.h"
#include "app/desktop/play/setup/room_wording.h"
#include "core/sudoku/solver.h"
#include "net/link/tcp_link.h"
#include "tests/support/game_window.h"

#include <QAbstractItemView>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A window that hosts a room on the usual terms, over real sockets.
struct HostWindow : GameWindow
{
    HostWindow()
    {
        auto peer = std::make_unique<Peer>(clock, context.profile(), usualTerms());
        client = &peer->client();
        port = peer->listen({loopback(), anyPort}).value();
        flow = std::make_unique<RoomFlow>(context, window, std::move(peer));
        flow->startInRoom({true, {}, {}});
        run();
    }

    [[nodiscard]] bool admit(const QString &name, const Dialect &dialect = {})
    {
        guest = std::make_unique<MatchClient>(
            clock, TcpLink::dial(localAddress(port), {.dialect = dialect}, limits::fromHost),
            Profile{.name = name, .pace = 3s});
        return eventually([this] { return guest->isInRoom() && client->room().members.size() == 2; });
    }

    void step(const QString &term)
    {
        QTest::keyClick(find<Stepper>(term), Qt::Key_Right);
        run();
    }

    [[nodiscard]] bool startWith(Qt::Key key)
    {
        if (!eventually([this] { return guest->room().revision == client->room().revision; }))
            return false;
        guest->setReady(true);
        press(key);
        return eventually([this] { return showing<MatchScreen>() && guest->isPlaying(); });
    }

    [[nodiscard]] bool isLostBy(MatchClient &loser)
    {
        loser.act(action::Resign{});
        if (!eventually([this] { return !client->isPlaying() && !guest->isPlaying(); }))
            return false;
        run(1900ms);
        return showing<ResultScreen>() != nullptr;
    }

    const Setup &setup() const { return client->match()->replay().setup; }

    MatchClient *client = nullptr;
    std::uint16_t port = 0;
    std::unique_ptr<RoomFlow> flow;
    std::unique_ptr<MatchClient> guest;
};

} // namespace

/// The rules, the odds and the series, as a room's screens show them.
class SeriesTest : public QObject
{
    Q_OBJECT

private slots:
    void aRoomIsEvenUntilOneSwitchMakesItLevel()
    {
        HostWindow game;
        QVERIFY(game.admit("Bo"));
        QVERIFY(game.words().contains("An even match"));
        QVERIFY(RoomWording(game.guest->room(), game.guest->self().id).outlook().contains("An even match"));
        game.step("Odds");
        QVERIFY(game.words().contains("A level match"));
        QVERIFY(game.startWith(Qt::Key_Return));
        QCOMPARE(game.setup().ruleset, RulesetId::Standard1);
        QVERIFY(!isEvened(game.setup()) && !game.words().contains("Puzzles sized by pace"));
    }

    void classicIsOneChoiceAndHidesWhatItLacks()
    {
        HostWindow game;
        QVERIFY(game.words().contains("By pace"));
        game.step("Rules");
        QCOMPARE(game.client->room().ruleset(), RulesetId::Classic);
        QVERIFY(!game.words().contains("Odds") && !game.words().contains("By pace"));
        QVERIFY(game.words().contains("4:00"));
    }

    void anOldGameIsNamedForAsLongAsItIsThere()
    {
        const QString why = "Bo's game is too old for the Standard rules, so this match is Classic.";
        HostWindow game;
        QVERIFY(game.admit("Bo", firstDialect));
        QVERIFY(game.words().contains(why) && !game.words().contains("Odds"));
        game.guest.reset();
        QVERIFY(game.comesToSay("An even match"));

        // As a host of the first release describes its room.
        const Room old{0, {}, {{MemberId{0}, {"Bo"}, 0}, {MemberId{1}, {"Ann"}, 1}}};
        QCOMPARE(RoomWording(old, MemberId{1}).outlook(), why);
    }

    void aSeriesKeepsItsScoreAndGoesOnWithOneKey()
    {
        HostWindow game;
        QVERIFY(game.admit("Bo"));
        game.step("Series");
        QVERIFY(game.startWith(Qt::Key_Return));
        QVERIFY(isEvened(game.setup()));
        QVERIFY(game.words().contains("Puzzles sized by pace\nBest of 3: 0–0"));
        QVERIFY(game.isLostBy(*game.client));
        QVERIFY(game.words().contains("Best of 3: Red 0–1 Bo") && game.words().contains("Next match"));

        QVERIFY(game.startWith(Qt::Key_R));
        QVERIFY(game.words().contains("Best of 3: 0–1"));
        QVERIFY(game.isLostBy(*game.client));
        QVERIFY(game.words().contains("Bo wins the series 2–0") && game.words().contains("New series"));
        game.click("Room");
        QVERIFY(game.words().contains("Bo wins the series 2–0"));

        QVERIFY(game.startWith(Qt::Key_Return));
        QVERIFY(game.words().contains("Best of 3: 0–0"));
    }

    void theNextMatchGoesByTheFreshPace()
    {
        HostWindow game;
        QVERIFY(game.admit("Bo"));
        QVERIFY(game.startWith(Qt::Key_Return));
        QCOMPARE(game.setup().seats[red].pace, assumedPace);
        QVERIFY(game.context.progress.add(PlayerProgress::PaceShown{0ms, 12s}));
        QVERIFY(game.isLostBy(*game.guest));
        QVERIFY(game.startWith(Qt::Key_Return));
        QVERIFY(game.setup().seats[red].pace > assumedPace);
    }

    void atOneScreenTheSecondPlayersPaceIsLearnedToo()
    {
        GameWindow game;
        RoomSettings terms = usualTerms();
        terms.sameScreen = true;
        auto peer = std::make_unique<Peer>(game.clock, game.context.profile(), terms);
        peer->addCompanion({"Guest"});
        MatchClient &second = *peer->companion();
        RoomFlow flow(game.context, game.window, std::move(peer));
        flow.startAtOnce();
        game.run(countdownTime);

        const Grid clues = second.match()->confirmed().state().seats[blue].grid;
        const Grid solution = uniqueSolution(clues).value();
        for (const Cell cell : clues.emptyCells()) {
            game.run(2s);
            second.act(action::Place{cell, *solution.at(cell)});
        }
        game.run(5s);
        game.press(Qt::Key_R);
        QVERIFY(game.words().contains("Score so far: 0–1"));
        const Setup &setup = second.match()->replay().setup;
        QVERIFY(setup.seats[blue].pace < setup.seats[red].pace);
    }

    void namesakesAreToldApartInTheListAndTheChat()
    {
        HostWindow game;
        QVERIFY(game.admit("red"));
        QVERIFY(game.words().contains("red (2)"));
        game.guest->say("Hello");
        const QAbstractItemModel *chat = game.find<QAbstractItemView>("Chat")->model();
        QVERIFY(game.eventually([chat] { return chat->rowCount() > 0; }));
        QCOMPARE(chat->index(0, 0).data().toString(), "red (2): Hello");
        QCOMPARE(game.client->room().members.back().profile.name, "red");
    }
};

QTEST_MAIN(SeriesTest)
#include "series_test.moc"
