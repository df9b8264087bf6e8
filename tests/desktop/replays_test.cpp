#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/widgets/list_view.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/practice/practice_screen.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "app/desktop/replays/replay_list.h"
#include "app/files/replay_file.h"
#include "tests/support/game_window.h"

#include <QFileDialog>
#include <QSlider>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Cell firstCell(0, 1);
constexpr Cell secondCell(0, 2);
constexpr Cell lastCell(8, 8);

/// Red fills a cell, and then takes 22 s, a jotting and a mistake over the next. Blue fills 35 cells at
/// once, uses Blind and Redact at 0:30, and resigns at 0:40.
Replay sampleReplay()
{
    Replay replay{exampleSetup(defaultLoadout, {Ability::Redact, Ability::Blind}), {}};
    const auto play = [&replay](Millis at, SeatIndex seat, const Action &action) {
        replay.commands.push_back({at, at, seat, action});
    };
    for (const Cell cell : gridOf(exampleLine).emptyCells()) {
        if (replay.commands.size() < 35)
            play(1s, blue, rightMove(cell));
    }
    play(2s, red, rightMove(firstCell));
    play(5s, red, action::Jot{lastCell, Digit(8)});
    play(10s, red, wrongMove(secondCell));
    play(24s, red, rightMove(secondCell));
    play(30s, blue, action::UseAbility{Ability::Blind});
    play(30s, blue, action::UseAbility{Ability::Redact});
    play(40s, blue, action::Resign{});
    return replay;
}

[[nodiscard]] bool store(const GameWindow &game, const QString &name, const QByteArray &content)
{
    return saveFile(game.folder.filePath("replays/" + name), content).has_value();
}

QString rowOf(const ListView &list, int row)
{
    QStringList columns;
    for (int column = 0; column < list.model()->columnCount(); ++column)
        columns.append(list.model()->index(row, column).data().toString());
    return columns.join(u'|');
}

/// The row once its file has been read.
QString readRowOf(GameWindow &game, const ListView &list, int row)
{
    return game.eventually([&] { return !rowOf(list, row).endsWith(u'|'); }) ? rowOf(list, row) : QString();
}

template <typename ScreenType>
[[nodiscard]] bool arrivesAt(GameWindow &game)
{
    return game.eventually([&game] { return game.showing<ScreenType>() != nullptr; });
}

} // namespace

class ReplaysTest : public QObject
{
    Q_OBJECT

private slots:
    void listIsNewestFirstAndNamesWhatItCannotRead()
    {
        GameWindow game;
        QVERIFY(store(game, "2021-03-04_05-06-07_Red_Blue.sudoduel", formatReplay(sampleReplay())));
        QVERIFY(store(game, "2020-01-02_03-04-05_Red_Blue.sudoduel", formatReplay({exampleSetup(), {}})));
        QVERIFY(store(game, "notes.txt", "not a replay\n"));
        game.click("Replays");
        const auto *list = game.find<ListView>("Replays");
        QVERIFY(readRowOf(game, *list, 0).endsWith("|notes.txt|Cannot be read"));
        QCOMPARE(readRowOf(game, *list, 1), "4 Mar 2021, 05:06|Red against Blue|Blue resigned");
        QCOMPARE(readRowOf(game, *list, 2), "2 Jan 2020, 03:04|Red against Blue|A draw");

        game.press(Qt::Key_Return);
        QVERIFY(game.comesToSay("notes.txt:1: "));
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Return);
        QVERIFY(arrivesAt<ResultScreen>(game));
        QVERIFY(game.words().contains("Blue resigned after 0:40."));
        game.press(Qt::Key_Escape);
        QTRY_COMPARE(game.find<ListView>("Replays")->currentIndex().row(), 1);
        game.press(Qt::Key_Escape);
        QVERIFY(game.showing<MenuScreen>());
    }

    void filesAreReadOnlyWhenTheyComeIntoView()
    {
        GameWindow game;
        const auto nameOf = [](int number) {
            return QString("2020-01-02_03-04-05_%1.sudoduel").arg(1000 + number);
        };
        QVERIFY(QDir(game.folder.path()).mkdir("replays"));
        for (int number = 0; number < 3000; ++number)
            QVERIFY(QFile(game.folder.filePath("replays/" + nameOf(number))).open(QIODevice::WriteOnly));
        game.click("Replays");
        const auto *list = game.find<ListView>("Replays");
        QVERIFY(readRowOf(game, *list, 0).endsWith("Cannot be read"));
        game.window.grab();

        // Had the empty file been read already, mending it now would be too late.
        QVERIFY(store(game, nameOf(1500), formatReplay(sampleReplay())));
        QCOMPARE(list->model()->rowCount(), 3000);
        QVERIFY(readRowOf(game, *list, 1499).endsWith("Blue resigned"));
    }

    void nothingIsReadOnTheWindowsThread()
    {
        GameWindow game;
        QVERIFY(store(game, "one.sudoduel", formatReplay(sampleReplay())));
        const ReplayList list(game.folder.filePath("replays"), nullptr);
        QCOMPARE(list.rowCount({}), 0);
        QTRY_COMPARE(list.rowCount({}), 1);
        const QModelIndex result = list.index(0, ReplayList::Result);
        QCOMPARE(result.data().toString(), QString());
        QTRY_COMPARE(result.data().toString(), "Blue resigned");
    }

    void fileFromElsewhereOpens()
    {
        GameWindow game;
        const QString path = game.folder.filePath("gift.sudoduel");
        QVERIFY(saveFile(path, formatReplay(sampleReplay())));
        game.click("Replays");
        QTRY_VERIFY(game.find<QAbstractButton>("Open a file…")->hasFocus());
        game.press(Qt::Key_Return);
        auto *dialog = game.window.findChild<QFileDialog *>();
        QVERIFY(dialog);
        emit dialog->fileSelected(path);
        QVERIFY(arrivesAt<ResultScreen>(game));
    }

    void playbackShowsEverythingAndObeysItsControls()
    {
        GameWindow game;
        game.window.showReplay(sampleReplay());
        game.run();
        game.click("Watch");
        auto *slider = game.find<QSlider>("Time");
        game.run(2s);
        game.click("Speed ×1");
        game.run(2s);
        game.click("Pause");
        game.run(2s);
        QCOMPARE(slider->value(), 6000);

        for (int page = 0; page < 3; ++page)
            QTest::keyClick(slider, Qt::Key_PageUp);
        QVERIFY(game.words().contains("Blinded · 9 s, Redacted · 6 s"));
        auto *board = game.find<DuelBoard>("Red's board");
        QCOMPARE(board->textAt({0, 1}), "entry 5");
        QCOMPARE(game.find<DuelBoard>("Blue's board")->textAt({0, 3}), "entry 7");

        // The bar is only an outline, so the middle of each of its cells is as it was before it.
        const auto middles = [board] {
            QList<QImage> pictures;
            for (const Cell cell : CellSet::all()) {
                const QRect area = board->rectAt({cell.row(), cell.column()}).toRect();
                pictures.append(board->grab(area.adjusted(10, 10, -10, -10)).toImage());
            }
            return pictures;
        };
        const QList<QImage> redacted = middles();
        QTest::keyClick(slider, Qt::Key_PageDown);
        QVERIFY(middles() == redacted);
        QTest::keyClick(slider, Qt::Key_Home);
        QCOMPARE(board->textAt({0, 1}), "empty");
    }

    void reviewTellsEachMomentByKeyboardAlone()
    {
        GameWindow game({800, 600});
        game.window.showReplay(sampleReplay());
        game.press(Qt::Key_Return);
        QVERIFY(game.words().contains("Red spent 22 s here."));
        QCOMPARE(rowOf(*game.find<ListView>("Moments"), 0), "0:02|Long pause|22\u00a0s");
        const auto *board = game.find<PracticeBoard>("Board");
        QVERIFY(game.comesToSay("could be filled"));
        QVERIFY(board->textAt({0, 2}).endsWith("easiest to fill in"));

        game.press(Qt::Key_Down);
        QVERIFY(game.words().contains("The 7 in r1c3 was wrong, and cost a freeze of 2 s."));
        QVERIFY(board->textAt({0, 2}).startsWith("entry 7, marked wrong"));
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Down);
        QVERIFY(game.words().contains("Blue used Blind. In the next 10 s, Red filled 0 cell"));

        game.press(Qt::Key_Home);
        game.press(Qt::Key_Up);
        game.press(Qt::Key_Right);
        QVERIFY(game.words().contains("Blue spent 39 s here."));
        game.press(Qt::Key_Escape);
        QVERIFY(game.showing<ResultScreen>());
    }

    void reviewOfAnEvenMatchShowsEachSeatItsOwnPuzzle()
    {
        Replay replay{exampleSetup(), {{50s, 50s, red, action::Resign{}}}};
        replay.setup.ruleset = RulesetId::Standard1;
        replay.setup.puzzles.push_back(gridOf(exampleLine));
        replay.setup.puzzles.back().set({0, 1}, Digit(5));
        replay.setup.seats[blue].puzzle = 1;
        GameWindow game;
        game.window.showReplay(replay);
        game.click("Review");
        const auto *board = game.find<PracticeBoard>("Board");
        QVERIFY(game.words().contains("Red spent 50 s here. At the usual pace, such a position takes about"));
        QVERIFY(board->textAt({0, 1}).startsWith("empty"));
        game.press(Qt::Key_Up);
        game.press(Qt::Key_Right);
        QCOMPARE(board->textAt({0, 1}), "clue 5");
    }

    void positionGoesToPracticeWithoutTheMistake()
    {
        GameWindow game;
        game.window.showReplay(sampleReplay());
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            game.press(key);
        QVERIFY(game.showing<PracticeScreen>());
        const auto *board = game.find<PracticeBoard>("Board");
        QCOMPARE(board->textAt({0, 0}), "clue 8");
        QCOMPARE(board->textAt({0, 1}), "entry 5");
        QCOMPARE(board->textAt({0, 2}), "empty");
        QVERIFY(board->textAt({8, 8}).contains(QRegularExpression("centre mark.* 8")));
        game.press(Qt::Key_Escape);
        QCOMPARE(listSaves(game.context.folder).games.at(0).elapsed, 10s);
    }

    void matchWithNoMomentsOffersNothingToPractise()
    {
        GameWindow game;
        game.window.showReplay({exampleSetup(), {{1s, 1s, red, action::Resign{}}}});
        game.press(Qt::Key_Return);
        QVERIFY(!game.find<QAbstractButton>("Practise this position")->isEnabled());
    }

    void practisingAfterADuelLeavesTheRoom()
    {
        GameWindow game;
        ConnectFlow &flow = game.window.startConnecting();
        flow.playLocally({});
        const QPointer<RoomFlow> room = flow.room();
        game.run(countdownTime + 20s);
        room->resign();
        game.run(3s);
        game.click("Review");
        QVERIFY(game.words().contains("You spent 20 s here."));
        game.press(Qt::Key_Escape);
        game.click("Review");
        game.click("Practise this position");
        QVERIFY(game.showing<PracticeScreen>());
        QVERIFY(!room);
    }
};

QTEST_MAIN(ReplaysTest)
#include "replays_test.moc"
