#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/widgets/list_view.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/panels/progress_chart.h"
#include "app/desktop/match/panels/small_panel.h"
#include "app/desktop/match/result_screen.h"
#include "app/files/records.h"
#include "core/sudoku/solver.h"
#include "tests/support/mode_fixtures.h"
#include "tests/support/mode_window.h"
#include "tests/support/saved_replay.h"
#include "tests/support/text_probe.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

Qt::Key keyOf(Digit digit)
{
    return static_cast<Qt::Key>(Qt::Key_0 + digit.value());
}

PlayerController &playerIn(const GameWindow &game)
{
    return game.showing<MatchScreen>()->player();
}

/// Types a digit that fits the first empty cell of the board that the player works on.
void typeNextDigit(GameWindow &game)
{
    const SeatView &view = playerIn(game).view();
    const Grid grid = view.players[playerIn(game).state().helped.value_or(view.self)].visibleGrid();
    playerIn(game).selectCell(grid.emptyCells().first());
    game.press(keyOf(lowestValidDigit(grid, grid.emptyCells().first())));
}

void openMode(GameWindow &game, const QString &name)
{
    game.window.showMenu();
    game.run();
    for (const QString &button : {QString("Play"), QString("More ways to play"), name})
        game.click(button);
}

void start(GameWindow &game, const QString &button)
{
    game.click(button);
    game.run();
    game.run(countdownTime);
}

} // namespace

class ModesScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void everyModeStartsFromThePlayScreen_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("bots");
        QTest::newRow("teams") << "Teams" << "Play with bots" << "2v2" << 3;
        QTest::newRow("co-op") << "Co-op" << "Play with a bot" << "coop" << 1;
        QTest::newRow("same screen") << "Same screen" << "Start" << "duel" << 0;
        QTest::newRow("score attack") << "Score attack" << "Start" << "score-attack" << 0;
        QTest::newRow("turns") << "Turns" << "Play with a bot" << "turns" << 1;
        QTest::newRow("sudokill") << "Sudokill" << "Two at this computer" << "sudokill" << 0;
    }

    void everyModeStartsFromThePlayScreen()
    {
        QFETCH(QString, name);
        QFETCH(QString, button);
        GameWindow game;
        openMode(game, name);
        start(game, button);
        game.press(Qt::Key_Escape);
        game.click("Resign");
        game.run(2s);
        QVERIFY(game.showing<ResultScreen>());
        const Setup setup = savedReplay(game).setup;
        QTEST(QString(idOf(setup.mode).data()), "mode");
        QTEST(static_cast<int>(std::ranges::count(setup.seats, true, &SeatSetup::bot)), "bots");
        QVERIFY(!setup.turnLimit);
        game.click("Watch");
        game.run(1s);
        QVERIFY(game.words().contains("board"));
    }

    void abilitiesGoToWhoeverIsPicked()
    {
        ModeWindow game({.mode = Mode::ThreeVsThree}, 6);
        game.start();
        game.fill(2, 30);
        game.fill(4, 30);
        QCOMPARE(game.find<SmallPanel>("Bo")->accessibleDescription(), "Target");

        game.press(Qt::Key_Tab);
        QCOMPARE(game.find<SmallPanel>("Di")->accessibleDescription(), "Target");
        game.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(game.state().seats[3].effects.isRunning(Ability::Blind, 1ms));

        game.click("Ed");
        game.press(Qt::Key_2, Qt::ControlModifier);
        game.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(game.state().seats[4].effects.shielded && !game.state().seats[0].effects.shielded);
        QVERIFY(game.state().seats[1].effects.quarterTurns != 0);
    }

    void opponentsSmallBoardsShowNoDigit()
    {
        ModeWindow game({.mode = Mode::TwoVsTwo, .puzzle = gridOf(exampleLine)}, 4);
        game.start();
        const auto showsADigit = [&game](const QString &name) {
            const auto *board = game.find<DuelBoard>(name + "'s board");
            QString text;
            for (const Cell cell : CellSet::all())
                text += board->textAt({cell.row(), cell.column()});
            return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
        };
        QVERIFY(showsADigit("Cy") && !showsADigit("Bo") && !showsADigit("Di"));
    }

    void whoeverHasFinishedHelpsATeammate()
    {
        ModeWindow game({.mode = Mode::ThreeVsThree}, 6);
        game.start();
        game.fill(2, 5);
        game.fill(0, game.cellsLeft(0));
        QVERIFY(game.words().contains("Helping Ed"));
        const int left = game.cellsLeft(4);
        typeNextDigit(game);
        QCOMPARE(game.cellsLeft(4), left - 1);

        game.click("Cy");
        QVERIFY(game.words().contains("Helping Cy"));
        game.fill(2, game.cellsLeft(2));
        while (game.cellsLeft(4) > 0 && game.state().seats[0].refused == 0)
            typeNextDigit(game);
        game.run(2s);
        QVERIFY(game.words().contains("Your team wins!"));
        game.click("Review");
        QVERIFY(game.words().contains("Moments"));
    }

    void chatInAMatchReachesTheTeamAndPlacesNothing()
    {
        ModeWindow game({.mode = Mode::TwoVsTwo}, 4);
        game.start();
        QStringList heard;
        for (const MatchClient *client : {game.clients[1], game.clients[2]})
            connect(client, &MatchClient::said, this, [&heard, client](const Member &, const QString &text) {
                heard.append(client->self().profile.name + ": " + text);
            });
        game.press(Qt::Key_Return);
        QTest::keyClicks(game.window.focusWidget(), "lock 7");
        game.press(Qt::Key_Return);
        QCOMPARE(heard, QStringList{"Cy: lock 7"});
        QVERIFY(game.clients[0]->match()->replay().commands.empty());
        game.clients[2]->say(QString("A long line. ").repeated(12), Audience::Team);
        game.run();
        game.run();
        const auto *log = game.find<ListView>("Chat");
        QVERIFY(log->visualRect(log->model()->index(1, 0)).height()
                > log->visualRect(log->model()->index(0, 0)).height());
        typeNextDigit(game);
        QCOMPARE(game.state().seats[0].filled, 1);
    }

    void aRoomsSidesCanBeChosenAndFilledWithBots()
    {
        ModeWindow game({.mode = Mode::TwoVsTwo}, 2);
        game.click("Switch side");
        game.click("Add a bot");
        game.click("Add a bot");
        const Room &room = game.clients[1]->room();
        QVERIFY(room.canStart() && room.members[0].team == room.members[1].team);
        game.click("Remove guest");
        game.click("Bo");
        QCOMPARE(game.clients[0]->room().members.size(), 3U);
    }

    void coopShowsTheOthersCursorsAndEachShare()
    {
        ModeWindow game({.mode = Mode::Coop, .puzzle = gridOf(exampleLine)}, 3);
        game.start();
        auto *board = game.find<DuelBoard>("The board");
        const auto hasColourAt = [board](Cell cell, const QColor &colour) {
            const QRectF rect = board->boardGeometry().rectOf(cell);
            return board->grab().toImage().pixelColor(QPointF(rect.center().x(), rect.bottom() - 2).toPoint())
                   == colour;
        };
        QVERIFY(!hasColourAt({4, 4}, theme().moreSeats[0]));
        game.clients[2]->pointAt({4, 4});
        game.press(Qt::Key_Down);
        game.run(200ms);
        QVERIFY(hasColourAt({4, 4}, theme().moreSeats[0]));
        QCOMPARE(game.clients[1]->view().players[0].cursor, Cell(1, 0));

        game.fill(1, 10);
        game.run(65s);
        game.fill(0, 33);
        game.run(2s);
        for (const char *text : {"Solved in 1:05", "Share 77 %", "Share 23 %", "Share 0 %"})
            QVERIFY2(game.words().contains(text), text);
    }

    void lettersOfLinesThatEndTogetherStayApart()
    {
        ProgressChart chart({setupOf(Mode::Coop), {}}, 10s);
        chart.resize(600, 300);
        const TextProbe probe(chart);
        std::vector<QRectF> letters;
        for (const TextProbe::Run &run : probe.runs()) {
            if (run.text.size() == 1 && run.text.front().isLetter())
                letters.push_back(run.area);
        }
        QCOMPARE(letters.size(), 6U);
        for (std::size_t index = 1; index < letters.size(); ++index)
            QVERIFY(letters[index].center().y() - letters[index - 1].center().y() > 0.8 * em(&chart));
        QVERIFY(letters.front().top() > 0 && letters.back().bottom() < chart.height());
    }

    void twoAtOneKeyboardEachWorkTheirOwnBoard()
    {
        GameWindow game;
        openMode(game, "Same screen");
        start(game, "Start");
        const Grid first = playerIn(game).view().players[0].visibleGrid();
        const Grid second = playerIn(game).view().players[1].visibleGrid();
        QVERIFY(first != second && first.filledCells().size() == second.filledCells().size());

        const auto play = [&game](const Grid &grid, Qt::Key down, Qt::Key right,
                                  Qt::KeyboardModifiers modifiers) {
            const Cell cell = grid.emptyCells().first();
            for (int step = 0; step < cell.row() + cell.column(); ++step)
                game.press(step < cell.row() ? down : right);
            game.press(keyOf(*uniqueSolution(grid)->at(cell)), modifiers);
        };
        play(second, Qt::Key_Down, Qt::Key_Right, Qt::KeypadModifier);
        QCOMPARE(playerIn(game).view().players[1].filled, 1);
        QCOMPARE(playerIn(game).view().players[0].filled, 0);
        play(first, Qt::Key_S, Qt::Key_D, {});
        QCOMPARE(playerIn(game).view().players[0].filled, 1);
        for (const PlayerView &player : playerIn(game).view().players)
            QVERIFY(player.mistakes == 0 && !player.loadout.contains(Ability::Peek));
    }

    void scoreAttackWorksOutItsScoreAndKeepsRecords()
    {
        GameWindow game;
        const auto play = [&game](Millis time) {
            openMode(game, "Score attack");
            start(game, "Start");
            game.press(Qt::Key_1, Qt::ControlModifier);
            game.run(time);
            for (int cell = 0; cell < 48; ++cell)
                typeNextDigit(game);
            game.run(2s);
            return game.words();
        };
        const QString result = play(600s);
        QVERIFY2(result.contains("46 points / 81 × 3600 s / 600 s = 3.41"), qPrintable(result));
        QVERIFY(result.contains("Your first record"));
        QVERIFY(play(700s).contains("Your record stays at 3.41"));
        QVERIFY(play(300s).contains("A new record! The old one was 3.41"));

        openMode(game, "Score attack");
        QVERIFY(game.words().contains("Your record: 6.81"));
        start(game, "Start");
        typeNextDigit(game);
        game.press(Qt::Key_3, Qt::ControlModifier);
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Return);
        game.run(7s);
        QVERIFY(game.words().contains("Score: 44.44") && game.words().contains("sets no record"));
        QVERIFY(Records::load(game.context.folder).bestIn({Mode::ScoreAttack, FillLevel::Forty}) < 7);
    }

    void aDamagedRecordIsNamedWhereRecordsAreShown()
    {
        GameWindow game;
        QVERIFY(appendLine(game.context.folder.pathOf("records.jsonl"), "{"));
        openMode(game, "Score attack");
        QVERIFY(game.words().contains("records.jsonl:2: This line is damaged JSON"));
    }

    void twoAtOneComputerThrowAndTakeTurns()
    {
        GameWindow game;
        openMode(game, "Turns");
        start(game, "Two at this computer");
        game.click("Rock");
        QVERIFY(game.words().contains("Guest throws") && !game.words().contains("threw"));
        game.press(Qt::Key_1);
        QVERIFY(game.words().contains("Both threw Rock") && game.words().contains("Red throws"));
        game.press(Qt::Key_1);
        game.press(Qt::Key_2);
        QVERIFY(game.words().contains("Paper beats Rock, so Guest starts."));

        typeNextDigit(game);
        QVERIFY(game.words().contains("Red's turn"));
        game.click("Pass");
        game.click("Solve");
        game.click("Agree");
        game.run(7s);
        QVERIFY(game.words().contains("Guest wins") && game.words().contains("Points: -1"));
    }

    void sudokillExplainsARefusalAndTheLoss()
    {
        ModeWindow game({.mode = Mode::Sudokill, .puzzle = gridOf(exampleLine)}, 2);
        game.start();
        game.clients[1]->act(action::Throw{Gesture::Paper});
        game.press(Qt::Key_1);
        game.fill(1, 1);
        game.run(15s);
        QVERIFY(game.words().contains("Your turn") && game.words().contains("0:45"));
        playerIn(game).selectCell({8, 8});
        game.press(Qt::Key_8);
        QVERIFY(game.words().contains("Stay in the last move's row or column"));
        playerIn(game).selectCell({0, 2});
        game.press(Qt::Key_8);
        game.run(2s);
        QVERIFY(game.words().contains("Ann placed a digit that clashed."));
    }
};

QTEST_MAIN(ModesScreensTest)
#include "modes_screens_test.moc"
