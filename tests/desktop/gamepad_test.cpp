#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/input/board_input.h"
#include "app/desktop/kit/input/keep_awake.h"
#include "app/desktop/kit/platform/sdl/sdl_library.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_options_screen.h"
#include "app/files/text/text_file.h"
#include "core/sudoku/solver.h"
#include "tests/support/pupil.h"
#include "tests/support/saved_replay.h"
#include "tests/support/virtual_pad.h"

#include <QScopedValueRollback>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr SDL_GameControllerButton a = SDL_CONTROLLER_BUTTON_A;
constexpr SDL_GameControllerButton b = SDL_CONTROLLER_BUTTON_B;
constexpr SDL_GameControllerButton x = SDL_CONTROLLER_BUTTON_X;
constexpr SDL_GameControllerButton y = SDL_CONTROLLER_BUTTON_Y;
constexpr SDL_GameControllerButton up = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr SDL_GameControllerButton down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr SDL_GameControllerButton right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr SDL_GameControllerButton start = SDL_CONTROLLER_BUTTON_START;
constexpr SDL_GameControllerButton nextBumper = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;

/// A window, and a controller that is plugged in after it has opened.
struct PadWindow : GameWindow, VirtualPad
{
    PadWindow()
        : VirtualPad(static_cast<GameWindow &>(*this))
    {}

    /// Steps through the screen with the bumper until the focus is on something of that name.
    [[nodiscard]] bool reach(const QString &name)
    {
        const auto isThere = [&] {
            return window.focusWidget()->accessibleName() == name
                   || window.focusWidget()->property("text") == name;
        };
        for (int step = 0; step < 80 && !isThere(); ++step)
            tap({nextBumper});
        return isThere();
    }

    CellNotes savedNotes(const char *cell) const
    {
        return parseSave(*readTextFile(listSaves(context.folder).games.at(0).path))
            ->play()
            .sheet()
            .cells[cellNamed(cell)];
    }
};

/// Notes what the controllers mean to one player.
struct PadPlayer
{
    PadPlayer(GameWindow &game, Hands hands)
        : input(game.context.keys, Scope::Duel, hands)
    {
        QObject::connect(&game.context.pads, &Gamepads::happened, &input,
                         qOverload<const PadEvent &>(&BoardInput::handle));
        QObject::connect(&input, &BoardInput::pressed, [this](Press press) { heard.append(press.control); });
        QObject::connect(&input, &BoardInput::pointed,
                         [this](std::optional<Digit> digit) { pointed = digit; });
    }

    BoardInput input;
    QList<Control> heard;
    std::optional<Digit> pointed;
};

/// A window whose menu takes no notice of the controllers.
struct DeafWindow : GameWindow
{
    DeafWindow() { context.pads.disconnect(); }
};

/// As a player reads them off the screen.
Grid digitsOn(const DuelBoard &board)
{
    static const QRegularExpression digit("[1-9]");
    Grid grid;
    for (const Cell cell : CellSet::all()) {
        if (const auto found = digit.match(board.textAt({cell.row(), cell.column()})); found.hasMatch())
            grid.set(cell, Digit(found.captured().toInt()));
    }
    return grid;
}

} // namespace

class GamepadTest : public QObject
{
    Q_OBJECT

private slots:
    void theTutorialIsPlayedWithAControllerAlone()
    {
        PadWindow game;
        game.window.welcome();
        game.tap({up, a});
        QVERIFY(Pupil::linesOnCard(game).back().endsWith("Controller: the left stick."));
        const Pupil pupil{[&game](Cell from, Cell to) {
                              for (int row = from.row(); row != to.row(); row = (row + 1) % 9)
                                  game.tap({down});
                              for (int column = from.column(); column != to.column();
                                   column = (column + 1) % 9)
                                  game.tap({right});
                          },
                          [&game](Digit digit, bool jots) { game.point(jots ? x : a, digit); },
                          [&game] { game.tap({SDL_CONTROLLER_BUTTON_LEFTSHOULDER}); }};
        QCOMPARE(pupil.follow(game), tutorialTitles);
        game.run(3s);
        game.tap({a, a});
        QVERIFY(game.words().contains("Sir Snail's board"));
    }

    void playsFromTheMenuToTheEndOfADuel()
    {
        PadWindow game;
        game.tap({a, a});
        QVERIFY(game.showing<MatchScreen>());
        QVERIFY(game.words().contains("Ctrl+1 / LB"));
        game.run(countdownTime);
        const Grid clues = digitsOn(*game.find<DuelBoard>("Red's board"));
        const Grid solution = solve(clues).first;
        for (int index = 0; index < Cell::count; ++index) {
            const Cell cell = Cell::fromIndex(index);
            if (!clues.isFilled(cell))
                game.point(a, *solution.at(cell));
            cell.column() == 8 ? game.tap({right, down}) : game.tap({right});
            if (cell == Cell(6, 0))
                game.tap({y});
        }
        game.run(3s);
        QVERIFY(game.showing<ResultScreen>() && game.words().contains("You win!"));
        const SeatState seat = Match::after(savedReplay(game)).state().seats[red];
        QCOMPARE(seat.mistakes + seat.refused, 0);
        QVERIFY(seat.cooldowns[indexOf(Tier::Advanced)] != Period());
        game.tap({b});
        QVERIFY(game.showing<MenuScreen>());
    }

    void entersAName()
    {
        PadWindow game;
        game.window.startConnecting().showConnect();
        QVERIFY(game.reach("Your name"));
        game.tap({a, x, x, x, right, a, y, down, right, right, a, start});
        QCOMPARE(game.context.settings.name(), "Bo");
        QCOMPARE(game.window.focusWidget()->accessibleName(), "Your name");
    }

    void practises()
    {
        PadWindow game;
        game.window.startPractice().open("test", PuzzleRecords{{gridOf(exampleLine), 1, nullptr}});
        game.tap({right});
        game.point(x, Digit(9));
        game.point(x, Digit(2));
        game.tap({SDL_CONTROLLER_BUTTON_LEFTSHOULDER});
        QCOMPARE(game.savedNotes("r1c2").centre, DigitSet{Digit(9)});
        game.tap({y});
        QVERIFY(game.comesToSay("These cells can be filled"));
        game.tap({SDL_CONTROLLER_BUTTON_BACK});
        QVERIFY(game.showing<PracticeOptionsScreen>());
    }

    void cancellingOrUnpluggingPlacesNothing()
    {
        PadWindow game;
        game.window.startPractice().open("test", PuzzleRecords{{gridOf(exampleLine), 1, nullptr}});
        game.tap({right});
        game.point(x, Digit(1));
        game.hold(a, true);
        game.tap({b});
        game.hold(a, false);
        game.hold(a, true);
        game.unplug();
        QCOMPARE(game.savedNotes("r1c2"), (CellNotes{std::nullopt, {Digit(1)}}));
        QVERIFY(!game.context.keys.hasPad());
    }

    void oneIsTheSecondPlayersAndTwoAreOneEach()
    {
        DeafWindow game;
        PadPlayer only(game, Hands::Only);
        PadPlayer first(game, Hands::First);
        PadPlayer second(game, Hands::Second);
        VirtualPad older(game);
        older.tap({up});
        VirtualPad newer(game);
        older.tap({down});
        newer.tap({right});
        VirtualPad third(game);
        third.tap({y});
        third.unplug();
        older.unplug();
        newer.tap({b});
        using enum Control;
        QCOMPARE(first.heard, QList{Down});
        QCOMPARE(second.heard, (QList{Up, Right, ClearJottings}));
        QCOMPARE(only.heard, (QList{Up, Down, Right, AdvancedAbility, ClearJottings}));
    }

    void twoPointAndRepeatApart()
    {
        DeafWindow game;
        PadPlayer first(game, Hands::First);
        PadPlayer second(game, Hands::Second);
        VirtualPad older(game);
        VirtualPad newer(game);
        older.hold(a, true);
        older.pushStick(-1, -1);
        newer.point(a, Digit(9));
        QCOMPARE(first.pointed, Digit(1));
        older.hold(a, false);
        older.pushStick(0, 0);
        QCOMPARE(std::exchange(first.heard, {}), QList{Control::Digit1});
        QCOMPARE(std::exchange(second.heard, {}), QList{Control::Digit9});

        older.hold(up, true);
        newer.hold(down, true);
        game.run(1s);
        QVERIFY(first.heard.size() > 3 && first.heard.count(Control::Up) == first.heard.size());
        QVERIFY(second.heard.size() > 3 && second.heard.count(Control::Down) == second.heard.size());
    }

    void aLonePlayersPointingIsNotSteeredByAnother()
    {
        DeafWindow game;
        PadPlayer only(game, Hands::Only);
        VirtualPad older(game);
        VirtualPad newer(game);
        newer.hold(a, true);
        newer.pushStick(-1, 0);
        older.pushStick(1, 1);
        newer.hold(a, false);
        QCOMPARE(only.heard, QList{Control::Digit4});
    }

    void changingHandsPlacesNothing()
    {
        DeafWindow game;
        PadPlayer first(game, Hands::First);
        PadPlayer second(game, Hands::Second);
        QList<int> lost;
        connect(&game.context.pads, &Gamepads::happened, &first.input, [&lost](const PadEvent &event) {
            if (event.kind == PadEvent::Kind::Lost)
                lost << event.pad << event.padCount;
        });
        VirtualPad older(game);
        older.hold(a, true);
        QCOMPARE(second.pointed, Digit(5));
        VirtualPad newer(game);
        older.hold(a, false);
        QCOMPARE(second.pointed, std::nullopt);

        older.hold(a, true);
        newer.hold(a, true);
        newer.unplug();
        QCOMPARE(lost, (QList{1, 2}));
        older.hold(a, false);
        QVERIFY(!first.pointed && !second.pointed);
        QVERIFY(first.heard.isEmpty() && second.heard.isEmpty());
    }

    void menusTakeAnyController()
    {
        PadWindow game;
        VirtualPad newer(game.host);
        game.tap({a});
        newer.tap({a});
        QVERIFY(game.showing<MatchScreen>());
    }

    void rebindsItsOwnButtons()
    {
        PadWindow game;
        QVERIFY(game.reach("Settings"));
        game.tap({a, right, right, right, a});
        QVERIFY(game.reach("Basic ability, Controller: LB"));
        game.tap({a, y});
        QVERIFY(game.words().contains("“Advanced ability” has Y, and would get LB instead."));
        game.tap({up, up, a});
        QCOMPARE(game.context.keys.bindings().controlOf(PadButton::Y, Scope::Duel), Control::BasicAbility);
        // Asked for a key, a player who has only the controller can still leave.
        game.tap({up, SDL_CONTROLLER_BUTTON_DPAD_LEFT, a, b, start});
        QVERIFY(game.showing<MenuScreen>());
    }

    /// As sdl2-compat has it.
    void aControllerThatShowsOnlyOnceEventsArePumpedIsFound()
    {
        static bool isPumped = false;
        GameWindow game;
        game.context.pads.open();
        auto &library = const_cast<SdlLibrary &>(sdl());
        const QScopedValueRollback pump(library.pumpEvents, +[] { isPumped = true; });
        const QScopedValueRollback count(
            library.numJoysticks, +[] { return isPumped ? SDL_NumJoysticks() : 0; });
        const VirtualPad pad(game);
        QVERIFY(game.context.keys.hasPad());
    }

    void pressesKeepTheScreenAwakeForAWhile()
    {
        FakeClock clock;
        KeepAwake awake(clock);
        QVERIFY(!awake.isHolding());
        for (int press = 0; press < 2; ++press) {
            awake.notice({PadButton::A});
            clock.advance(4min);
            QVERIFY(awake.isHolding());
        }
        awake.notice({PadButton::StickUp, PadEvent::Kind::Repeated});
        clock.advance(1min);
        QVERIFY(!awake.isHolding());
    }

    void twoControllersShareOneScreen()
    {
        GameWindow game;
        VirtualPad first(game);
        VirtualPad second(game);
        second.tap({a, down, down, down, a, right, right, a, a});
        game.run(countdownTime);
        const SeatView &view = game.showing<MatchScreen>()->player().view();
        for (const auto &[seat, pad] : {std::pair{blue, &second}, {red, &first}}) {
            QCOMPARE(view.players[seat].filled, 0);
            const Grid clues = view.players[seat].visibleGrid();
            const Cell cell = clues.emptyCells().first();
            for (int step = 0; step < cell.row() + cell.column(); ++step)
                pad->tap({step < cell.row() ? down : right});
            pad->point(a, *uniqueSolution(clues)->at(cell));
            QCOMPARE(view.players[seat].filled, 1);
        }
    }
};

QTEST_MAIN(GamepadTest)
#include "gamepad_test.moc"
