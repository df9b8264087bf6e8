#include "app/desktop/kit/screens/call_card.h"
#include "app/desktop/party/big_screen.h"
#include "app/desktop/party/party_flow.h"
#include "app/desktop/party/party_prompt.h"
#include "app/desktop/party/views/party_wording.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/practice/practice_flow.h"
#include "net/platform/broadcast_binding.h"
#include "tests/support/file_contents.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_party.h"
#include "tests/support/test_lobby.h"

#include <QClipboard>
#include <QFileDialog>
#include <QNetworkDatagram>
#include <QUdpSocket>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A lobby with a tournament, whose organiser has no window.
struct Venue
{
    explicit Venue(TournamentKind kind, const QString &title = "Heron")
    {
        lobby.options.organiser = identity.key();
        lobby.start();
        organiser = lobby.signIn(title, identity);
        tournament = std::make_unique<TournamentClient>(organiser->client);
        tournament->create(title, {kind});
        if (!lobby.eventually([this] { return tournament->state().has_value(); }, 100ms))
            qFatal("The tournament did not open");
    }

    const TournamentState &state() const { return *tournament->state(); }

    Sighting sighting() const
    {
        Sighting heard{{.isLobby = true, .name = state().title, .port = lobby.options.port},
                       localAddress(lobby.options.port)};
        heard.advert.tournament = offerOf(PartyView{state()}).notice;
        return heard;
    }

    [[nodiscard]] bool await(GameWindow &game, const std::function<bool()> &condition)
    {
        return lobby.eventually(
            [&] {
                game.run(100ms);
                return condition();
            },
            100ms);
    }

    TestLobby lobby;
    Identity identity;
    std::unique_ptr<LobbyGuest> organiser;
    std::unique_ptr<TournamentClient> tournament;
};

bool isInvited(const GameWindow &game)
{
    const auto *card = game.window.currentScreen()->findChild<CallCard *>();
    return card && card->isVisible();
}

/// Opens a knockout in a lobby of the window's own, and fills it up to four.
[[nodiscard]] bool organiseKnockout(GameWindow &game)
{
    game.window.lobby().runOwnLobby(0);
    game.window.party().organise();
    game.run();
    game.click("Knockout");
    if (!game.comesToSay("Entrants: 1"))
        return false;
    game.click("Add bots");
    return game.comesToSay("Entrants: 4");
}

} // namespace

class PartyTest : public QObject
{
    Q_OBJECT

private slots:
    void anEntrantIsToldWhatComesNext()
    {
        PartyView view = SampleParty(TournamentKind::Knockout, 4).play(1).view();
        QCOMPARE(PartyWording::nextStep(view), "You are through. Your next opponent is not decided yet.");
        view = SampleParty(TournamentKind::Knockout, 4).play(0).view();
        view.state->entrants[3].whereabouts = Whereabouts::Missing;
        QCOMPARE(PartyWording::nextStep(view),
                 "Waiting for Lucky Lynx, who is not here. If they stay away, you win.");
        view.isLost = true;
        QVERIFY(PartyWording::nextStep(view).contains("not answering"));
        view = SampleParty(TournamentKind::Knockout, 4).play(3).view();
        view.own = SampleParty::keyOf(2);
        QCOMPARE(PartyWording::nextStep(view), "Brave Heron has won. You took place 2 of 4. "
                                               "Whoever lost to the winner ranks first in their round.");
    }

    void oneKeyJoinsAndMatchesComeAndGoByThemselves()
    {
        Venue venue(TournamentKind::Knockout);
        GameWindow game;
        game.window.startPractice().showHome();
        game.window.party().setNearby({venue.sighting()});
        game.run(1s);
        QVERIFY(isInvited(game));
        game.press(Qt::Key_Return);
        QVERIFY(venue.await(game, [&] { return game.words().contains("You are in."); }));

        venue.tournament->fillWithBots(4);
        venue.tournament->start();
        QVERIFY(venue.await(game, [&] { return game.showing<MatchScreen>(); }));
        QVERIFY(venue.await(game, [&] { return game.showing<MatchScreen>()->player().view().now > 0ms; }));
        emit game.showing<MatchScreen>()->acted(action::Resign{});
        QVERIFY(venue.await(game, [&] { return game.showing<ResultScreen>(); }));
        QVERIFY(!game.words().contains("Rematch"));
        QVERIFY(venue.await(game, [&] { return game.showing<TournamentScreen>(); }));
        QVERIFY(venue.await(game, [&] { return game.words().contains("You have no more matches."); }));
        QVERIFY(!game.words().contains("Pause"));
    }

    void aRefusalIsRespected()
    {
        const Venue first(TournamentKind::Arena);
        const Venue second(TournamentKind::Arena, "Moth");
        GameWindow game;
        game.window.party().setNearby({first.sighting()});
        game.run(1s);
        game.press(Qt::Key_Escape);
        game.window.showMenu();
        game.run();
        QVERIFY(!isInvited(game) && game.window.party().offer());

        game.window.party().setNearby({second.sighting()});
        game.run(PartyPrompt::quietAfterRefusal - 1s);
        QVERIFY(!isInvited(game));
        game.run(1s);
        QVERIFY(isInvited(game));
        game.window.party().setNearby({});
        QVERIFY(!isInvited(game));
    }

    void aPracticeGameGoesOnWhenTheLastOfTwoCardsHasGone()
    {
        const Venue venue(TournamentKind::Arena);
        GameWindow game;
        PracticeFlow &practice = game.window.startPractice();
        practice.openPosition(gridOf(exampleLine), {}, 1min);
        game.window.party().setNearby({venue.sighting()});
        game.run(1s);
        for (const bool isChallenged : {true, false}) {
            emit game.window.people().prompt().showingChanged(isChallenged);
            QVERIFY(isInvited(game) && practice.game()->isPaused());
        }
        game.press(Qt::Key_Escape);
        QVERIFY(!practice.game()->isPaused());
    }

    void aStrayPasteLeavesTheBigScreenUp()
    {
        Venue venue(TournamentKind::Arena);
        GameWindow game;
        game.window.party().setNearby({venue.sighting()});
        game.run(1s);
        game.click("Be the big screen");
        QVERIFY(venue.await(game, [&] { return game.words().contains("Heron's arena"); }));
        QGuiApplication::clipboard()->setText(QString::fromStdString(std::string(exampleLine)));
        QTest::keyClick(&game.window, Qt::Key_V, Qt::ControlModifier);
        game.run(1s);
        QVERIFY(game.showing<BigScreen>());
    }

    void theOrganiserOfAnotherProgramsLobbyStartsNoneOfTheirOwn()
    {
        Venue venue(TournamentKind::Arena);
        venue.tournament.reset();
        venue.organiser.reset();
        GameWindow game;
        QVERIFY(loadIdentity(game.context.folder, {}, venue.identity));
        game.context.identity = venue.identity;
        game.window.lobby().connectTo(localAddress(venue.lobby.options.port), {});
        QVERIFY(venue.await(game, [&] { return game.window.party().view().isOrganiser(); }));
        game.window.party().show();
        QVERIFY(venue.await(game, [&] { return !game.context.settings.partyPlace().tournament.isEmpty(); }));
        QCOMPARE(game.context.settings.partyPlace().ownPort, 0);
    }

    void theBigScreenOutlastsItsLobbyAndFollowsTheNextTournament()
    {
        Venue first(TournamentKind::Knockout);
        GameWindow game;
        game.window.party().setNearby({first.sighting()});
        game.run(1s);
        game.click("Be the big screen");
        first.tournament->fillWithBots(4);
        first.tournament->start();
        const auto isLive = [&game] { return game.words().contains(" to go"); };
        QVERIFY(first.await(game, isLive));
        QCOMPARE(first.state().entrants.size(), 4U);

        first.lobby.server.reset();
        QVERIFY(first.await(game, [&] { return game.words().contains("the organiser's game is back"); }));
        first.lobby.start();
        QVERIFY(first.await(game, isLive));

        Venue second(TournamentKind::Arena, "Moth");
        game.window.party().setNearby({second.sighting(), first.sighting()});
        first.tournament->end();
        QVERIFY(first.await(game, [&] { return first.state().phase == TournamentPhase::Closing; }));
        QVERIFY(game.words().contains("Heron's knockout"));
        for (const ListedFixture &listed : first.state().fixtures) {
            if (listed.match)
                first.tournament->correct(listed.index, FixtureResult::FirstWon);
        }
        QVERIFY(first.await(game, [&] { return game.words().contains("Podium"); }));
        QVERIFY(second.await(game, [&] { return game.words().contains("Moth's arena"); }));
        QVERIFY(game.showing<BigScreen>());
    }

    void theOrganiserSteersAndExports()
    {
        GameWindow game;
        QVERIFY(organiseKnockout(game));
        game.click("Add bots");
        QVERIFY(game.comesToSay("Entrants: 8"));
        game.click("Big screen");
        QVERIFY(game.comesToSay("Entrants: 7"));
        game.press(Qt::Key_Escape);
        QVERIFY(game.comesToSay("Entrants: 8"));
        game.click("Sit out");
        QVERIFY(game.comesToSay("Entrants: 7"));
        for (const char *left : {"Entrants: 6", "Entrants: 5", "Entrants: 4", "Entrants: 3"}) {
            game.click("Remove…");
            game.press(Qt::Key_Return);
            game.click("Remove");
            QVERIFY(game.comesToSay(left));
        }
        game.click("Start");
        QVERIFY(game.comesToSay("Semi-finals"));
        game.click("Pause");
        QVERIFY(game.comesToSay("Paused"));
        for (const char *then : {"Final. Bot 5 against Bot 6", "Bot 5 has won the tournament!"}) {
            game.click("Correct…");
            game.press(Qt::Key_Return);
            game.click(game.words().contains("Bot 5 won") ? "Bot 5 won" : "Bot 6 won");
            QVERIFY(game.comesToSay(then));
        }

        game.click("Save as CSV");
        const QString path = game.folder.filePath("standings.csv");
        emit game.window.findChild<QFileDialog *>()->fileSelected(path);
        QVERIFY(game.eventually([&] { return QFile::exists(path); }));
        QVERIFY(contentsOf(path).contains("\r\n1,\"Bot 5\","));
    }

    void theOrganiserStartsFromTheBigScreenAndIsAskedBeforeClosingIt()
    {
        GameWindow game;
        QVERIFY(organiseKnockout(game));
        game.click("Big screen");
        QVERIFY(game.comesToSay("Entrants: 3"));
        game.click("Start");
        QVERIFY(game.comesToSay("Semi-finals"));
        QVERIFY(game.showing<BigScreen>() && !game.window.party().view().isExpected());
        QVERIFY(!game.window.close());
        QVERIFY(game.words().contains("The tournament stops for everyone"));
        QVERIFY(game.window.close());
    }

    void theOrganisersProgramGoesOnAfterARestart()
    {
        QTemporaryDir kept;
        {
            GameWindow game;
            QVERIFY(organiseKnockout(game));
            game.click("Sit out");
            game.click("Start");
            QVERIFY(game.comesToSay("Semi-finals"));
            // What is on the disk while it runs is all that a kill leaves.
            for (const QFileInfo &file :
                 QDir(game.folder.path()).entryInfoList({"*.ini", "*.json", "*.sqlite", "*-wal"}))
                QVERIFY(QFile::copy(file.filePath(), kept.filePath(file.fileName())));
        }
        FakeClock clock;
        Context context(clock, {loopback(), kept.path(), {}}, "Red");
        MainWindow window(context);
        QVERIFY(window.resume());
        QVERIFY(qobject_cast<TournamentScreen *>(window.currentScreen()));
        QVERIFY(
            QTest::qWaitFor([&] { return window.party().view().isIn(TournamentPhase::Running); }, 20'000));
        QVERIFY(window.party().view().isOrganiser());
        QCOMPARE(window.party().view().state->entrants.size(), 3U);
    }

    void thoseNearbyAreToldOfANewTournamentAtOnce()
    {
        GameWindow game;
        game.window.lobby().runOwnLobby(0);
        QVERIFY(game.eventually(
            [&] { return game.window.lobby().status().state == LobbyStatus::State::SignedIn; }));
        QUdpSocket nearby;
        QVERIFY(nearby.bind(
            QHostAddress(bindingForBroadcastsTo(broadcastAddressesOf(loopback()).first().toIPv4Address())),
            limits::discoveryPort, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint));
        QVERIFY(organiseKnockout(game));
        QVERIFY(game.eventually([&] { return nearby.receiveDatagram().data() == newsDatagram; }));
    }

    void anEntrantWhoWasKilledFindsTheirWayBack()
    {
        Venue venue(TournamentKind::Arena);
        GameWindow game;
        game.context.settings.setPartyPlace({venue.state().id.toByteArray().toHex()});
        QVERIFY(!game.window.resume());
        game.window.party().setNearby({venue.sighting()});
        QVERIFY(venue.await(game, [&] {
            return game.showing<TournamentScreen>() && game.words().contains("Heron's arena");
        }));
        game.press(Qt::Key_Escape);
        QVERIFY(game.context.settings.partyPlace() == PartyPlace());
    }
};

QTEST_MAIN(PartyTest)
#include "party_test.moc"
