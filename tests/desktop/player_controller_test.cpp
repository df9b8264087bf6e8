#include "app/desktop/match/controllers/player_controller.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Player
{
    explicit Player(int points = 0, int quarterTurns = 0)
    {
        view.players[red].points = points;
        view.players[red].effects.quarterTurns = quarterTurns;
        player.setView(view);
        QObject::connect(&player, &PlayerController::acted,
                         [this](const Action &action) { actions.push_back(action); });
        QObject::connect(&player, &PlayerController::menuRequested, [this] { ++menus; });
    }

    void press(std::initializer_list<Control> controls)
    {
        for (const Control control : controls)
            player.press({control});
    }

    SeatView view = Duel().match.viewAt(red, 0ms);
    PlayerController player;
    std::vector<Action> actions;
    int menus = 0;
};

using enum Control;

} // namespace

class PlayerControllerTest : public QObject
{
    Q_OBJECT

private slots:
    void cursorStartsTopLeftAndWraps()
    {
        Player hands;
        QCOMPARE(hands.player.state().cursor, cellNamed("r1c1"));
        hands.press({Up, Left});
        QCOMPARE(hands.player.state().cursor, cellNamed("r9c9"));
        hands.press({Down, Right, Right});
        QCOMPARE(hands.player.state().cursor, cellNamed("r1c2"));
    }

    void keysFollowATurnedBoard()
    {
        for (const auto &[turns, expected] : {std::pair{1, "r4c5"}, {-1, "r6c5"}, {2, "r5c4"}}) {
            Player hands(0, turns);
            hands.player.selectCell(cellNamed("r5c5"));
            hands.press({Right});
            QCOMPARE(hands.player.state().cursor, cellNamed(expected));
        }
    }

    void digitsPlaceOrJot()
    {
        Player hands;
        hands.press({Digit5, ToggleJotting, Digit6, ToggleJotting, ClearJottings});
        hands.player.press({Digit7, true});
        QCOMPARE(hands.actions, (std::vector<Action>{action::Place{{}, Digit(5)}, action::Jot{{}, Digit(6)},
                                                     action::Clear{}, action::Jot{{}, Digit(7)}}));
    }

    void lockWaitsForItsDigit()
    {
        Player hands(45);
        hands.press({EliteAbility, Digit4, Digit4});
        QCOMPARE(hands.actions, (std::vector<Action>{action::UseAbility{Ability::Lock, Digit(4)},
                                                     action::Place{{}, Digit(4)}}));
    }

    void escapeCancelsLockForFreeThenOpensTheMenu()
    {
        Player hands(45);
        hands.press({EliteAbility, Back});
        QVERIFY(hands.actions.empty() && hands.menus == 0 && !hands.player.state().aimingLock);
        hands.press({Back});
        QCOMPARE(hands.menus, 1);
    }

    void lockThatIsNotReadyGoesStraightToItsRefusal()
    {
        Player hands(44);
        hands.press({EliteAbility});
        QCOMPARE(hands.actions, std::vector<Action>{action::UseAbility{Ability::Lock}});
    }
};

QTEST_MAIN(PlayerControllerTest)
#include "player_controller_test.moc"
