#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/viewpoint.h"
#include "app/desktop/match/panels/player_header.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/play/setup/abilities_screen.h"
#include "tests/support/game_window.h"
#include "tests/support/made_up_ruleset.h"
#include "tests/support/simulation.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A window that shows a match to one of its seats.
struct SeatWindow : GameWindow
{
    SeatWindow(const Match &match, SeatIndex seat)
        : screen(new MatchScreen(context, match.setup(), {.self = seat}))
    {
        screen->setView(match.viewAt(seat, 0ms));
        present(screen);
    }

    void present(Screen *next)
    {
        static_cast<Navigator &>(window).present(next);
        run();
    }

    SeatCard::Face cardOf(const QString &name) const
    {
        for (const SeatCard *card : window.currentScreen()->findChildren<SeatCard *>()) {
            if (card->face().name.contains(name))
                return card->face();
        }
        qFatal("No card says \"%s\"", qPrintable(name));
    }

    MatchScreen *screen;
};

} // namespace

/// What the screens of a match show, by who looks at them and by the ruleset.
class ViewpointTest : public QObject
{
    Q_OBJECT

private slots:
    void yourBoardIsOnTheLeftInYourColour()
    {
        for (const ModeRule &rule : modeRules) {
            Setup setup = modeSetup(rule.mode, 1);
            const SeatIndex guest = rule.mostSeats - 1;
            setup.seats[guest].name = "Gus";
            SeatWindow game(Match(setup), guest);
            const auto *board = game.find<DuelBoard>(rule.hasOwnGrids ? "Gus's board" : "The board");
            QVERIFY(board->mapTo(game.screen, board->rect().topRight()).x() < game.screen->width() / 2);
            QCOMPARE(rule.hasOwnGrids ? game.screen->findChild<PlayerHeader *>()->face().colour
                                      : game.cardOf("Gus").colour,
                     theme().sides[0]);

            // A race's result has bars instead of cards.
            if (rule.hasPlaces)
                continue;
            game.present(new ResultScreen({{setup, {}}, guest}, false));
            QCOMPARE(game.cardOf("Gus").colour, theme().sides[0]);
            QVERIFY(rule.teams == 1 || game.cardOf("Gus").column == 0);
        }
    }

    void aGuestWhoWinsIsToldSo()
    {
        Duel duel;
        duel.play(0ms, red, action::Resign{});
        QCOMPARE(OutcomeWording::banner(asSeenBy(blue, duel.match.viewAt(blue, 1s)), true), "You win!");
        SeatWindow game(duel.match, blue);
        game.present(new ResultScreen({{exampleSetup(), {{0ms, 0ms, red, action::Resign{}}}}, blue}, false));
        QVERIFY(game.words().contains("You win!") && game.words().contains("Red resigned"));
    }

    void aBoardThatYouPeekAtLiesAsYoursDoes()
    {
        Duel duel{Match(exampleSetup({Ability::Peek}, {Ability::Rotate}))};
        duel.earn(15, red);
        duel.earn(15, blue);
        duel.play(0ms, blue, action::UseAbility{Ability::Rotate});
        duel.play(0ms, red, action::UseAbility{Ability::Peek});
        SeatWindow game(duel.match, red);
        const auto cornerOf = [&game](const QString &name) {
            return game.find<DuelBoard>(name + "'s board")->boardGeometry().rectOf(Cell(0, 0));
        };
        QCOMPARE(cornerOf("Blue"), cornerOf("Red"));
        game.screen->setView(duel.match.viewAt(red, 10s));
        QVERIFY(cornerOf("Blue") != cornerOf("Red"));
    }

    void namesakesAreNumbered()
    {
        Setup setup = modeSetup(Mode::TwoVsTwo, 1);
        const std::array names{"Bo", "bo", "Bo (2)", "Bo"};
        for (std::size_t seat = 0; seat < names.size(); ++seat)
            setup.seats[seat].name = names[seat];
        QCOMPARE(OutcomeWording::nameOf(setup, 1), "bo (3)'s team");
        QCOMPARE(asSeenBy(1, asSeenBy(1, setup)), asSeenBy(1, setup));
        SeatWindow game(Match(setup), 0);
        for (const char *text : {"Bo's board", "bo (3)'s board", "Bo (2)'s board", "Bo (4)'s board"})
            QVERIFY2(game.words().contains(text), text);
        game.present(new ResultScreen({{setup, {}}, 0}, false));
        QVERIFY(game.words().contains("bo (3)") && game.words().contains("Bo (4)"));
    }

    void screensFollowTheRuleset()
    {
        Duel duel{Match(exampleSetup(), madeUpRuleset())};
        duel.earn(1, red);
        SeatWindow game(duel.match, red);
        QVERIFY(game.find<QAbstractButton>("Shield")->accessibleDescription().startsWith("7 "));
        QCOMPARE(OutcomeWording(duel.match).explanation(), "Time ran out, and Red had filled more cells.");
        QVERIFY(ModeWording::rules(Mode::ScoreAttack, madeUpRuleset()).contains("A hint costs 7."));
        game.present(new AbilitiesScreen({Ability::Peek}, madeUpRuleset()));
        QVERIFY(game.words().contains("For 2 s you see"));
        game.present(new AbilitiesScreen({Ability::Peek}, rulesetOf(RulesetId::Classic)));
        QVERIFY(game.words().contains("digits for 10 s"));
    }

    void everyAbilityHasAFaceAndCanBeShown()
    {
        for (const AbilityTerms &terms : madeUpRuleset().abilities) {
            const AbilityFace &face = faceOf(terms.ability);
            QVERIFY(face.name && face.explanation && face.icon && face.sound);
            QVERIFY(!face.explanation(terms).isEmpty() && !face.icon().isEmpty());
            Duel duel{Match(exampleSetup({terms.ability}), madeUpRuleset())};
            duel.earn(terms.cost, red);
            SeatWindow game(duel.match, red);
            const Events events =
                duel.match.apply({0ms, 0ms, red, action::UseAbility{terms.ability, Digit(1)}});
            game.screen->setView(duel.match.viewAt(red, 0ms));
            game.screen->animate(events);
            game.run(300ms);
            QVERIFY(game.words().contains("You used " + face.name()));
        }
    }
};

QTEST_MAIN(ViewpointTest)
#include "viewpoint_test.moc"
