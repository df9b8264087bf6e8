#include "app/desktop/home/ladder/ladder_screen.h"
#include "app/desktop/home/ladder/rivals.h"
#include "app/desktop/home/menu_screen.h"
#include "app/desktop/home/profile/match_progress.h"
#include "app/desktop/home/profile/pace_chart.h"
#include "app/desktop/home/tutorial/prompt_card.h"
#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/play/connect_flow.h"
#include "core/match/race_pace.h"
#include "core/sudoku/solver.h"
#include "tests/support/pupil.h"
#include "tests/support/simulation.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using Record = PlayerProgress::Record;
using Result = PlayerProgress::Result;

const QString offer = "New here? Start with this";

/// A first start, in which the offer has just been taken.
struct TutorialWindow : GameWindow
{
    TutorialWindow()
        : GameWindow({1366, 768})
    {
        window.welcome();
        press(Qt::Key_Up);
        press(Qt::Key_Return);
    }

    QString card() const { return Pupil::linesOnCard(*this).join(u'\n'); }
};

const SeatView &viewIn(const GameWindow &game)
{
    return game.showing<MatchScreen>()->player().view();
}

/// By the keys, with a digit so often, until the grid is full.
void fillGrid(GameWindow &game, Millis perDigit)
{
    const Grid solution = solve(viewIn(game).own().visibleGrid()).first;
    const Pupil hands = Pupil::atTheKeys(game);
    for (int turn = 0; turn < Cell::count && game.showing<MatchScreen>(); ++turn) {
        const CellSet empty = viewIn(game).own().cellsThatAre(CellKind::Empty);
        if (empty.empty())
            return;
        hands.move(game.showing<MatchScreen>()->player().state().cursor, empty.first());
        game.run(perDigit);
        hands.enter(*solution.at(empty.first()), false);
    }
}

/// Red fills the first cells of the example, one every 6 s.
Replay steadyStart(int cells)
{
    Replay replay{exampleSetup({Ability::Hint}, {Ability::Blind}), {}};
    for (const Cell cell : gridOf(exampleLine).emptyCells()) {
        const Millis at = 6s * (std::ssize(replay.commands) + 1);
        if (std::ssize(replay.commands) < cells)
            replay.commands.push_back({at, at, red, rightMove(cell)});
    }
    return replay;
}

/// Puts an action in straight after so many commands, and holds up the rest.
Replay interrupted(Replay replay, int after, SeatIndex seat, const Action &action, Millis delay)
{
    const Millis at = replay.commands[after - 1].at;
    for (Command &later : std::span(replay.commands).subspan(after))
        later.madeAt = later.at += delay;
    replay.commands.insert(replay.commands.begin() + after, {at, at, seat, action});
    return replay;
}

/// Needs that long for every digit, whatever the grid, and uses no ability.
test::Player plodder(const Grid &puzzle, Millis perDigit)
{
    return [solution = solve(puzzle).first, perDigit, due = perDigit](const SeatView &view) mutable {
        const CellSet open = view.own().cellsThatAre(CellKind::Empty) - view.own().hiddenCells();
        if (view.now < due || open.empty())
            return BotDecision{std::nullopt, std::max<Millis>(due, view.now + 1s)};
        due = view.now + perDigit;
        return BotDecision{action::Place{open.first(), *solution.at(open.first())}, due};
    };
}

} // namespace

class FirstStepsTest : public QObject
{
    Q_OBJECT

private slots:
    void theTutorialIsOfferedOnceAndLeavesTheKeysAlone()
    {
        GameWindow game;
        QVERIFY(!game.words().contains(offer));
        game.window.welcome();
        game.run();
        QVERIFY(game.words().contains(offer));
        game.press(Qt::Key_Return);
        QVERIFY(game.showing<PlayScreen>());
        game.press(Qt::Key_Escape);
        QVERIFY(game.words().contains(offer));

        QVERIFY(PlayerProgress(game.context.folder).wasTutorialOffered());
        game.window.welcome();
        game.run();
        QVERIFY(!game.words().contains(offer));
    }

    void someoneWhoOnlyObeysGetsThrough_data()
    {
        QTest::addColumn<bool>("usesMouse");
        QTest::addRow("keys") << false;
        QTest::addRow("mouse") << true;
    }

    void someoneWhoOnlyObeysGetsThrough()
    {
        QFETCH(bool, usesMouse);
        TutorialWindow game;
        const Pupil pupil = usesMouse ? Pupil::withTheMouse(game) : Pupil::atTheKeys(game);
        QStringList titles = pupil.follow(game, "Take a hit");
        QVERIFY(viewIn(game).own().effects.isRunning(Ability::Redact, viewIn(game).now));
        titles += pupil.follow(game);
        QCOMPARE(titles, tutorialTitles);
        game.run(3s);
        QCOMPARE(viewIn(game).outcome.value().winner, 0);
        QCOMPARE(PlayerProgress(game.context.folder).paces().size(), 1U);
        QVERIFY(!QDir(game.folder.filePath("replays")).exists());
        game.press(Qt::Key_Return);
        QVERIFY(game.showing<LadderScreen>());
    }

    void theTutorialWaitsAndPutsUpWithTheWrongThings()
    {
        TutorialWindow game;
        const Pupil pupil = Pupil::atTheKeys(game);
        game.run(8min);
        QVERIFY(game.card().startsWith("Place a digit") && game.words().contains("1:00"));
        pupil.move(cellNamed("r5c5"), cellNamed("r2c2"));
        game.press(Qt::Key_1);
        QVERIFY(game.card().startsWith("Don't guess"));
        game.run(4s);
        game.press(Qt::Key_Space);
        QVERIFY(game.card().contains("while Jot is on. Press Space"));
        game.press(Qt::Key_Space);

        fillGrid(game, 100ms);
        QVERIFY(game.card().startsWith("Jot a note\nTry this first"));
        QCOMPARE(pupil.follow(game), tutorialTitles.mid(1));
    }

    void theCoachSaysToWaitWhileTheRestIsHidden()
    {
        TutorialWindow game;
        Pupil::atTheKeys(game).follow(game, "Take a hit");
        SeatView view = viewIn(game);
        const auto title = [&] {
            return Prompt::of({Lesson::Step::Finish}, view, {}, game.context.keys).title;
        };
        QCOMPARE(title(), "Race to the end");
        for (const Cell cell : view.own().cellsThatAre(CellKind::Empty))
            view.players[view.self].cells[cell].hidden = true;
        QCOMPARE(title(), "Hold on");
    }

    void theCoachStepsAsideForWhatAPeekShows()
    {
        GameWindow game({1366, 768});
        QWidget board(game.window.currentScreen());
        board.setGeometry(800, 100, 495, 495);
        PromptCard card(*game.window.currentScreen(), board, "Esc");
        card.setPrompt({.title = "Title", .text = QString("Words ").repeated(20), .instruction = "Do it"});
        for (int rows = 0; rows < 9 * 9; ++rows) {
            const QList<QRect> cells{{55, 55 * (rows / 9), 55, 55}, {220, 55 * (rows % 9), 55, 55}};
            card.keepClearOf(cells);
            const auto coveredFrom = [&](int top) {
                const QRect place({0, top - board.y()}, card.size());
                return int{place.intersects(cells[0])} + int{place.intersects(cells[1])};
            };
            // Two rows far apart may leave it no room, and then it shows one.
            int fewest = 1;
            for (int top = 0; top + card.height() <= card.parentWidget()->height(); ++top)
                fewest = std::min(fewest, coveredFrom(top));
            QCOMPARE(coveredFrom(card.y()), fewest);
            QVERIFY(game.window.rect().contains(card.geometry()));
        }
    }

    void promptsNameTheKeysAsTheyAreBound()
    {
        TutorialWindow game;
        Bindings bindings;
        bindings.bind({Control::Digit7, Slot::Kind::Main}, *chordFromId("K"));
        bindings.setJotModifier(Modifier::Alt);
        game.context.keys.setBindings(bindings);
        const Pupil pupil = Pupil::withTheMouse(game);
        pupil.move({}, cellNamed("r2c2"));
        QVERIFY(game.card().contains("lacks only the 7. Press K,"));
        pupil.enter(Digit(7), false);
        pupil.move({}, cellNamed("r2c5"));
        QVERIFY(game.card().contains("Press Alt+9"));
    }

    void theTutorialCanBeSkippedAndPlayedLater()
    {
        TutorialWindow game;
        game.press(Qt::Key_Escape);
        game.click("Skip");
        QVERIFY(game.showing<MenuScreen>() && !game.words().contains(offer));
        game.click("How to play");
        game.click("Learn by playing");
        QVERIFY(game.card().startsWith("Place a digit"));
        game.click("Skip (Esc)");
        game.run(5s);
        QVERIFY(game.showing<MenuScreen>() && game.context.progress.paces().empty());
    }

    void aFasterPupilGetsAFasterPace()
    {
        const auto paceAfter = [](Millis perDigit) {
            TutorialWindow game;
            Pupil::atTheKeys(game).follow(game, "Your turn to find one");
            fillGrid(game, perDigit);
            game.run(3s);
            return game.context.profile().pace.value();
        };
        const Pace quick = paceAfter(2s);
        QVERIFY(quick < 5s);
        QVERIFY(std::chrono::abs(paceAfter(8s) - 4 * quick) < 10ms);
    }

    void aWinOpensTheNextRivalAndLeadsThere()
    {
        GameWindow game;
        game.click("Play");
        game.click("All rivals");
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Right);
        QVERIFY(!game.find<QAbstractButton>("Duel Granny Tortoise")->isEnabled());
        game.click("Sir Snail");
        game.press(Qt::Key_Return);
        QVERIFY(game.words().contains(rivals().front().describeHabit()));
        game.run(countdownTime);
        QVERIFY(!game.words().contains(rivals().front().describeHabit()));
        QCOMPARE(viewIn(game).ruleset->id, RulesetId::Standard1);
        QCOMPARE(viewIn(game).players[1].loadout, rivals().front().loadout);
        QCOMPARE(viewIn(game).players[1].toFill, viewIn(game).own().toFill);
        fillGrid(game, 8s);
        game.run(5s);
        QVERIFY(game.words().contains("Next: Granny Tortoise"));
        game.press(Qt::Key_Return);
        QVERIFY(game.showing<LadderScreen>());
        game.press(Qt::Key_Return);
        QVERIFY(game.words().contains("Granny Tortoise's board"));

        const PlayerProgress stored(game.context.folder);
        QCOMPARE(stored.recordAgainst("snail"), Record{.won = 1});
        QVERIFY(stored.friends().empty() && stored.paces().size() == 1);
        QCOMPARE(game.context.profile().pace, stored.paces().front().pace);
    }

    void aLossOpensNothing()
    {
        GameWindow game;
        game.click("Play");
        game.click("Duel a bot");
        game.run(5s);
        emit game.showing<MatchScreen>()->acted(action::Resign{});
        game.run(5s);
        QCOMPARE(game.window.focusWidget()->property("text").toString().left(7), "Rematch");
        QCOMPARE(game.context.progress.recordAgainst("snail"), Record{.lost = 1});
        QCOMPARE(Ladder(game.context.progress).highestOpen(), 0);
    }

    void aFastPlayerMayStartHigher()
    {
        GameWindow game;
        PlayerProgress &progress = game.context.progress;
        QVERIFY(progress.add(PlayerProgress::PaceShown{{}, 3500ms}));
        game.click("Play");
        game.click("All rivals");
        QVERIFY(game.words().contains("skip ahead as far as Count Bat"));
        game.click("Count Bat");
        game.click("Duel Count Bat");
        QVERIFY(game.words().contains("Count Bat's board"));

        QVERIFY(progress.add(PlayerProgress::RivalPlayed{"bat", Result::Lost}));
        QVERIFY(progress.add(PlayerProgress::PaceShown{{}, 15s}));
        QCOMPARE(Ladder(progress).next(), 6);
        QVERIFY(progress.add(PlayerProgress::RivalPlayed{"snail", Result::Won}));
        QVERIFY(Ladder(progress).next() == 1 && Ladder(progress).isOpen(6) && !Ladder(progress).isOpen(7));
        QVERIFY(progress.add(PlayerProgress::RivalPlayed{"robot", Result::Won}));
        QCOMPARE(Ladder(progress).next(), 9);
    }

    void theRivalsGetFasterUpToLevelFive()
    {
        QCOMPARE(rivals().front().pace, 12s);
        QCOMPARE(rivals().back().pace, skillOfLevel(highestBotLevel).pace);
        QVERIFY(std::ranges::adjacent_find(rivals(), std::less_equal(), &Rival::pace) == rivals().end());
    }

    void aBeginnerBeatsTheFirstRival()
    {
        const LocalGame::Bot rival = rivals().front().duel().rival.value();
        std::uint64_t seed = 0;
        // Whatever the game takes their pace to be.
        for (const Pace stated : {assumedPace, Pace(10s), Pace(14s), slowestPace}) {
            for (const Millis perDigit : {8s, 10s}) {
                Setup setup = exampleSetup(defaultLoadout, rival.loadout);
                setup.ruleset = RulesetId::Standard1;
                setup.seats[red].pace = stated;
                setup.seats[blue].pace = rival.skill.pace;
                dealByPace(setup, Fairness::Level, ++seed);
                const Replay replay =
                    simulate(setup, {plodder(setup.puzzles.front(), perDigit), botPlayer(rival.skill, seed)});
                QCOMPARE(Match::after(replay).finalOutcome().winner, 0);
            }
        }
    }

    void aPaceLeavesOutFreezesBlindnessAndWhatFollowsTheLastDigit()
    {
        const Replay plain = steadyStart(20);
        const std::optional<Pace> pace = paceShownIn(plain, red);
        QVERIFY(pace > 3s && pace < 9s);
        QCOMPARE(paceShownIn(plain, blue), std::nullopt);
        QVERIFY(paceShownIn(interrupted(plain, 10, red, action::Clear{}, 10s), red) > pace);
        QCOMPARE(paceShownIn(interrupted(plain, 10, red, wrongMove(cellNamed("r9c9")),
                                         rulesetOf(RulesetId::Classic).freezeAfter(1)),
                             red),
                 pace);

        Replay blinded =
            interrupted(plain, 10, blue, action::UseAbility{Ability::Blind}, ruleOf(Ability::Blind).duration);
        for (const Command &command : steadyStart(30).commands)
            blinded.commands.insert(blinded.commands.begin(), {0ms, 0ms, blue, command.action});
        blinded.commands.push_back({230s, 230s, red, action::Resign{}});
        QCOMPARE(paceShownIn(blinded, red), pace);
    }

    void cellsThatHintFilledShowNoPace()
    {
        Replay replay = steadyStart(12);
        replay.commands.push_back({72s, 72s, red, action::UseAbility{Ability::Hint}});
        const Grid hinted = Match::after(replay).state().seats[red].grid;
        const CellSet byHint =
            hinted.filledCells() - Match::after(steadyStart(12)).state().seats[red].grid.filledCells();
        QCOMPARE(byHint.size(), 2);
        replay.commands.push_back({78s, 78s, red, rightMove(hinted.emptyCells().first())});
        // Thirteen cells took 6 s each, so fifteen would have taken 90 s.
        QCOMPARE(paceShownIn(replay, red),
                 paceShown(gridOf(exampleLine), Match::after(replay).state().seats[red].grid, 90s));
    }

    void aFriendIsKnownByTheKeyThatALobbyGave()
    {
        Replay replay = steadyStart(2);
        replay.commands.push_back({20s, 20s, blue, action::Resign{}});
        const Identity friends;
        const SignedPairing pairing{{}, Mode::Duel, {{Identity().key(), "Red"}, {friends.key(), "Blue", 1}}};
        const auto entries = progressFrom(replay, red, {}, &pairing);
        QCOMPARE(entries.size(), 1U);
        const auto &played = std::get<PlayerProgress::FriendPlayed>(entries.front());
        QCOMPARE(played.key, friends.key().toByteArray().toHex());
        QVERIFY(played.name == "Blue" && played.result == Result::Won);

        replay.commands.back().action = action::Void{};
        QVERIFY(progressFrom(replay, red, {}).empty());
    }

    void oldReplaysGiveAFirstPace()
    {
        GameWindow game;
        Replay strangers = steadyStart(30);
        strangers.setup.seats[red].name = "Ann";
        QVERIFY(game.context.folder.saveReplay(steadyStart(20)) && game.context.folder.saveReplay(strangers));
        game.window.welcome();
        QVERIFY(game.eventually([&game] { return !game.context.progress.paces().empty(); }));
        QCOMPARE(PlayerProgress(game.context.folder).paces().size(), 1U);
        QCOMPARE(game.context.profile().pace, paceShownIn(steadyStart(20), red));
    }

    void theProfileShowsPaceLadderAndFriends()
    {
        GameWindow game;
        PlayerProgress &progress = game.context.progress;
        QVERIFY(progress.add(PlayerProgress::PaceShown{{}, 9s})
                && progress.add(PlayerProgress::PaceShown{{}, 6s})
                && progress.add(PlayerProgress::RivalPlayed{"snail", Result::Won}));
        game.window.startConnecting().playLocally({.companion = Profile{"<b>Bo"}});
        game.run(5s);
        emit game.showing<MatchScreen>()->acted(action::Resign{});
        game.run(5s);
        game.window.showMenu();
        game.click("Play");
        game.click("Profile");
        QVERIFY(game.words().contains("Rivals beaten: 1 of 10"));
        QVERIFY(game.find<PaceChart>("Pace over time")->accessibleDescription().endsWith("races: 9 s, 6 s."));
        const QAbstractItemModel *friends = game.find<sudoduel::Table>("Against friends")->model();
        QCOMPARE(friends->index(0, 0).data(), "<b>Bo");
        QCOMPARE(friends->index(0, 1).data(), "Won 0, lost 1");
        game.press(Qt::Key_Return);
        QVERIFY(game.words().contains("Duel Granny Tortoise"));
    }

    void troubleWithTheFileIsTold()
    {
        GameWindow game;
        QVERIFY(QDir(game.folder.path()).mkdir("progress.jsonl"));
        game.window.welcome();
        QVERIFY(game.window.findChild<NoticeBar *>()->accessibleName().contains(
            "progress.jsonl could not be saved"));

        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("progress.jsonl"), "{\n"));
        Context context(game.clock, {loopback(), folder.path(), {}});
        const MainWindow window(context);
        QVERIFY(window.findChild<NoticeBar *>()->accessibleName().contains("progress.jsonl"));
    }
};

QTEST_MAIN(FirstStepsTest)
#include "first_steps_test.moc"
