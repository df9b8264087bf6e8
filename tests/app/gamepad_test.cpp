#include "app/desktop/flows/connect_flow.h"
#include "app/desktop/flows/practice_flow.h"
#include "app/desktop/match/duel_board.h"
#include "app/desktop/screens/match_screen.h"
#include "app/desktop/screens/menu_screen.h"
#include "app/desktop/screens/practice_options_screen.h"
#include "app/desktop/screens/result_screen.h"
#include "app/files/replay_file.h"
#include "app/files/text_file.h"
#include "core/sudoku/solver.h"
#include "tests/support/game_window.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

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

/// A window, and a virtual controller that is plugged in after it has opened.
struct PadWindow : GameWindow
{
    PadWindow()
    {
        context.pads.open();
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // Without triggers, whose virtual axes would rest half pressed.
        description.naxes = 4;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        device = SDL_JoystickAttachVirtualEx(&description);
        joystick = SDL_JoystickOpen(device);
        run(1s);
    }

    ~PadWindow() { unplug(); }
    Q_DISABLE_COPY_MOVE(PadWindow)

    void unplug()
    {
        if (!joystick)
            return;
        SDL_JoystickClose(std::exchange(joystick, nullptr));
        SDL_JoystickDetachVirtual(device);
        run(20ms);
    }

    void hold(SDL_GameControllerButton button, bool held)
    {
        SDL_JoystickSetVirtualButton(joystick, button, held ? SDL_PRESSED : SDL_RELEASED);
        run(20ms);
    }

    void tap(std::initializer_list<SDL_GameControllerButton> buttons)
    {
        for (const SDL_GameControllerButton button : buttons) {
            hold(button, true);
            hold(button, false);
        }
    }

    void pushStick(int across, int along)
    {
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(across * 23'000));
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(along * 23'000));
        run(20ms);
    }

    void point(SDL_GameControllerButton button, Digit digit)
    {
        hold(button, true);
        pushStick(digit.index() % 3 - 1, digit.index() / 3 - 1);
        hold(button, false);
        pushStick(0, 0);
    }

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

    int device = -1;
    SDL_Joystick *joystick = nullptr;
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
        const QString saved =
            QDir(game.folder.filePath("replays")).entryInfoList(QDir::Files).at(0).filePath();
        const SeatState seat = Match::after(*readTextFile(saved).and_then(parseReplay)).state().seats[red];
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
        QVERIFY(game.eventually([&] { return game.words().contains("These cells can be filled"); }));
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

    void rebindsItsOwnButtons()
    {
        PadWindow game;
        QVERIFY(game.reach("Settings"));
        game.tap({a, right, right, right, a});
        QVERIFY(game.reach("Basic ability, Controller: LB"));
        game.tap({a, y});
        QVERIFY(game.words().contains("“Advanced ability” has Y, and would get LB instead."));
        game.tap({down, a});
        QCOMPARE(game.context.keys.bindings().controlOf(PadButton::Y, Scope::Duel), Control::BasicAbility);
        // Asked for a key, a player who has only the controller can still leave.
        game.tap({up, SDL_CONTROLLER_BUTTON_DPAD_LEFT, a, b, start});
        QVERIFY(game.showing<MenuScreen>());
    }
};

QTEST_MAIN(GamepadTest)
#include "gamepad_test.moc"
