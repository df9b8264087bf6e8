#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/kit/widgets/toggle.h"
#include "app/desktop/party/big_screen.h"
#include "app/desktop/party/party_flow.h"
#include "app/desktop/play/lobby/lobby_controller.h"
#include "tests/support/game_window.h"
#include "tests/support/test_lobby.h"
#include "tests/support/web_visit.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Organiser : GameWindow
{
    Organiser()
    {
        // Newer than any that the build has left beside the test.
        putFile(folder.filePath("packages/sudoduel-999-windows.zip"), "game");
        window.lobby().runOwnLobby(0);
        window.party().organise();
        run();
        click("Knockout");
        if (!comesToSay("Entrants: 1"))
            qFatal("The tournament did not open");
    }

    [[nodiscard]] bool share()
    {
        click("Share the game");
        return comesToSay("browser: 127.0.0.1:");
    }

    QString address() { return window.party().view().downloadAddress; }
};

void becomeBigScreen(GameWindow &game)
{
    game.window.party().show();
    if (!game.eventually([&game] { return game.window.party().view().state.has_value(); }))
        qFatal("The lobby has no tournament");
    game.click("Big screen");
}

} // namespace

class SharingTest : public QObject
{
    Q_OBJECT

private slots:
    void theOrganisersSwitchServesThePageAndTellsTheBigScreen()
    {
        Organiser organiser;
        GameWindow projector;
        projector.window.lobby().connectTo(organiser.window.lobby().client()->login().address, {});
        becomeBigScreen(projector);
        QCOMPARE(organiser.address(), QString());
        QVERIFY(projector.showing<BigScreen>() && !projector.words().contains("browser"));

        QVERIFY(organiser.share());
        const std::uint16_t port = Address::parse(organiser.address(), 0).value().port;
        QCOMPARE(bodyOf(fetch(port, "/sudoduel-999-windows.zip")), "game");
        QVERIFY(
            organiser.window.findChild<NoticeBar *>()->accessibleName().contains("sudoduel-999-windows.zip"));
        QVERIFY(organiser.words().contains("Firewall help"));
        QVERIFY(projector.comesToSay(organiser.address()));

        organiser.click("Share the game");
        QVERIFY(projector.eventually([&] { return !projector.words().contains("browser"); }));
        QVERIFY(!organiser.window.party().view().sharesGame);

        projector.press(Qt::Key_Escape);
        QVERIFY(projector.showing<TournamentScreen>() && !projector.words().contains("Share the game"));
    }

    void thePageEndsWithATournamentThatIsCalledOff()
    {
        Organiser organiser;
        QVERIFY(organiser.share());
        organiser.click("Back");
        organiser.click("Call it off");
        QVERIFY(!organiser.window.party().view().sharesGame);
        QVERIFY(organiser.eventually([&] { return organiser.address().isEmpty(); }));
    }

    void theSwitchGoesBackIfThePageCannotOpen()
    {
        Organiser organiser;
        organiser.context.network.interfaces = Interfaces("nowhere");
        organiser.click("Share the game");
        QVERIFY(organiser.eventually([&] { return !organiser.find<Toggle>("Share the game")->isChecked(); }));
        QVERIFY(organiser.window.findChild<NoticeBar *>()->accessibleName().contains("nowhere"));
    }

    void aBigScreenShowsThePageOfASeparateLobby()
    {
        TestLobby lobby;
        lobby.options.tournament = TournamentPlan{.kind = TournamentKind::Arena, .startsWith = 8};
        lobby.options.downloadPort = 1234;
        lobby.start();
        GameWindow projector;
        projector.window.lobby().connectTo(localAddress(lobby.options.port), {});
        QVERIFY(projector.eventually([&] { return projector.window.lobby().client()->isSignedIn(); }));
        QVERIFY(lobby.eventually([&] { return projector.window.party().view().state.has_value(); }, 10ms));
        becomeBigScreen(projector);
        QVERIFY(projector.comesToSay("127.0.0.1:1234"));
        lobby.server.reset();
        QVERIFY(projector.eventually([&] { return !projector.words().contains("browser"); }));
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
