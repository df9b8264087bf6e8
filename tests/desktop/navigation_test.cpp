#include "app/desktop/home/menu_screen.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/play/connect_screen.h"
#include "app/desktop/play/setup/room_terms.h"
#include "tests/support/game_window.h"
#include "tests/support/saved_replay.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QString addressOfRoom(const GameWindow &game)
{
    return QRegularExpression(R"(127\.0\.0\.1:\d+)").match(game.words()).captured();
}

} // namespace

class NavigationTest : public QObject
{
    Q_OBJECT

private slots:
    void twoClicksStartADuelAgainstABot()
    {
        GameWindow game;
        game.click("Play");
        game.click("Duel a bot");
        QVERIFY(game.showing<MatchScreen>());
        QVERIFY(game.words().contains("Sir Snail's board"));
        game.run(8min);
        // Either may win: the bot's mistakes fill cells even for a player who never moves.
        const Outcome outcome = savedOutcome(game);
        QVERIFY(outcome.reason == EndReason::Solved || outcome.reason == EndReason::Time);
        QCOMPARE(game.words().contains("Sir Snail wins"), outcome.winner == blue);
        QCOMPARE(game.words().contains("You win!"), outcome.winner == red);
        QVERIFY(game.words().contains(QRegularExpression(R"(Sir Snail\sCells [1-9]\d* of)")));
        game.click("Done");
        QVERIFY(game.showing<MenuScreen>());
    }

    void theWindowFitsALaptopWithItsFrameAndAPanel()
    {
        const QSize frameAndPanel(8, 40 + 40);
        const QSize laptop(1366, 768);
        const QSize whole = MainWindow::startingSizeIn(laptop) + frameAndPanel;
        QCOMPARE(whole.boundedTo(laptop), whole);
        QCOMPARE(MainWindow::startingSizeIn({1920, 1080}), QSize(1280, 800));
        QCOMPARE(MainWindow::startingSizeIn({800, 600}), QSize(800, 600));

        GameWindow game;
        const MainWindow fresh(game.context);
        QCOMPARE(fresh.size(), MainWindow::startingSizeIn(fresh.screen()->availableSize()));
    }

    void textIsDrawnAtEverySize()
    {
        for (const QSize size : {QSize(800, 600), QSize(3840, 2160)}) {
            GameWindow game(size);
            game.click("How to play");
            for (QLabel *label : game.window.findChildren<QLabel *>()) {
                QImage drawn(label->size(), QImage::Format_Grayscale8);
                drawn.fill(Qt::black);
                label->render(&drawn, {}, {}, {});
                const int brightest = std::ranges::max(std::span(drawn.constBits(), drawn.sizeInBytes()));
                QVERIFY2(label->text().isEmpty() || brightest > 100, qPrintable(label->text()));
            }
        }
    }

    void abilitiesAreChosenByKeyboardAndRemembered()
    {
        GameWindow game;
        game.click("Abilities");
        game.press(Qt::Key_Right);
        game.press(Qt::Key_Down);
        QVERIFY(game.words().contains("twice the points for 45 s"));
        game.press(Qt::Key_Return);
        QCOMPARE(Settings(game.context.folder).loadout(),
                 (Loadout{Ability::Peek, Ability::Double, Ability::Lock}));
    }

    void secondCopyLeavesTheSettingsAlone()
    {
        GameWindow game;
        game.context.settings.setName("First, truly");
        const DataFolder borrowed(game.folder.path());
        Settings(borrowed).setName("Second");
        QCOMPARE(Settings(game.context.folder).name(), "First, truly");
    }

    void closingTheWindowResignsAndSaves()
    {
        GameWindow game;
        game.window.startConnecting().playLocally({});
        game.run(5s);
        game.window.close();
        game.run();
        QVERIFY(!game.window.isVisible());
        QCOMPARE(savedOutcome(game).reason, EndReason::Resigned);
    }

    void connectionErrorsAppearInPlace()
    {
        GameWindow game;
        game.window.startConnecting().showConnect();
        auto *address = game.find<QLineEdit>("Address or room code");
        address->setText("two words");
        game.click("Join game");
        QVERIFY(game.words().contains("\"two words\" is not an address"));

        QTcpServer briefly;
        QVERIFY(briefly.listen(QHostAddress::LocalHost));
        address->setText(localAddress(briefly.serverPort()).toString());
        briefly.close();
        game.click("Join game");
        QVERIFY(game.eventually([&] { return game.showing<ConnectScreen>() != nullptr; }));
        QVERIFY(game.words().contains("Nothing is listening"));
    }

    void hostRunsTheRoom()
    {
        GameWindow game({800, 600}, "<b>Ann</b>");
        QVERIFY(game.window.windowTitle().contains("<b>Ann</b>"));
        game.window.startConnecting().host(anyPort, {});
        game.run();
        const auto guest = Peer::join(game.clock, {"Bo"}, Address::parse(addressOfRoom(game), 0).value(), {});
        const MatchClient &seen = guest->client();
        QVERIFY(game.eventually([&] { return seen.isInRoom(); }));

        QTest::keyClick(game.find<QWidget>("Time"), Qt::Key_Right);
        QVERIFY(game.eventually([&] { return seen.room().settings.limit == 5min; }));

        auto *terms = game.window.findChild<RoomTerms *>();
        QVERIFY(saveFile(game.folder.filePath("bad.txt"), QByteArray(81, '.')));
        terms->loadPuzzle(game.folder.filePath("bad.txt"));
        QVERIFY(game.words().contains("bad.txt:1: The puzzle has more than one solution"));
        QVERIFY(saveFile(game.folder.filePath("good.txt"), exampleLine));
        terms->loadPuzzle(game.folder.filePath("good.txt"));
        QVERIFY(game.eventually([&] { return seen.room().settings.puzzle == gridOf(exampleLine); }));

        QString heard;
        connect(&seen, &MatchClient::said, this, [&](const Member &, const QString &text) { heard = text; });
        QTest::keyClicks(game.find<QLineEdit>("Chat"), "hello\r");
        QVERIFY(game.eventually([&] { return heard == "hello"; }));
        QVERIFY(!seen.room().members[0].ready);

        game.click("Remove guest");
        QVERIFY(game.words().contains("Remove whom?"));
        game.click("Bo");
        QVERIFY(game.eventually([&] { return !seen.isInRoom(); }));
    }
};

QTEST_MAIN(NavigationTest)
#include "navigation_test.moc"
