#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/panels/ability_flight.h"
#include "app/desktop/match/panels/match_feed.h"
#include "app/desktop/match/panels/player_header.h"
#include "app/desktop/match/panels/race_meter.h"
#include "app/desktop/match/watch_screen.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "core/sudoku/candidates.h"
#include "net/client/spectator.h"
#include "tests/support/mode_window.h"
#include "tests/support/script.h"
#include "tests/support/text_probe.h"

#include <QSlider>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using Sounds = std::vector<Sound>;

constexpr QSize smallWindow(800, 600);
constexpr int toFill = 43;

/// Notes the sounds of the race, and of its end.
class RaceEar : public QObject
{
public:
    explicit RaceEar(const Speaker &speaker)
    {
        connect(&speaker, &Speaker::played, this, [this](Sound sound) {
            if (sound >= Sound::Lead && sound <= Sound::Draw)
                m_sounds.push_back(sound);
        });
    }

    /// Since the last call.
    Sounds heard() { return std::exchange(m_sounds, {}); }

private:
    Sounds m_sounds;
};

template <typename Widget>
Widget *firstIn(const GameWindow &game)
{
    return game.window.currentScreen()->findChild<Widget *>();
}

QString leadIn(const GameWindow &game)
{
    return firstIn<RaceMeter>(game)->accessibleName();
}

PlayerHeader::Face headerOf(const GameWindow &game, int side)
{
    return game.window.currentScreen()->findChildren<PlayerHeader *>().at(side)->face();
}

QRect placeOf(const GameWindow &game, const QWidget *widget)
{
    return {widget->mapTo(game.window.currentScreen(), QPoint()), widget->size()};
}

QImage pictureOf(const GameWindow &game, const QString &player)
{
    return game.find<DuelBoard>(player + "'s board")->grab().toImage();
}

/// Standard, in which Blue has 23 more clues than Red, and so 20 cells to fill.
Setup evenSetup(Loadout redsLoadout = defaultLoadout, Loadout bluesLoadout = defaultLoadout)
{
    Setup setup = exampleSetup(redsLoadout, bluesLoadout);
    setup.ruleset = RulesetId::Standard1;
    Grid eased = setup.puzzles.front();
    while (eased.emptyCells().size() > 20)
        eased.set(eased.emptyCells().first(), rightMove(eased.emptyCells().first()).digit);
    setup.puzzles.push_back(eased);
    setup.seats[blue].puzzle = 1;
    return setup;
}

/// Red's screen of a script.
struct ScriptWindow : GameWindow
{
    explicit ScriptWindow(const Setup &setup)
        : GameWindow(smallWindow)
        , script(setup)
        , screen(new MatchScreen(context, setup, {.self = red}))
    {
        screen->setView(script.match.viewAt(red, 0ms));
        window.present(screen);
    }

    void show(const Events &events = {})
    {
        screen->setView(script.match.viewAt(red, script.now));
        screen->animate(visibleEvents(script.match.state(), events, red));
        run();
    }

    Script script;
    MatchScreen *screen;
};

/// The colour just inside the left of a cell's middle, where no digit reaches.
QColor groundOf(const QImage &picture, const QRectF &cell)
{
    return picture.pixelColor(qRound(cell.left() + 0.22 * cell.width()), qRound(cell.center().y()));
}

/// The least contrast between a cell with an 8, as the one under the cursor is, and a cell without.
double contrastOfLikeDigits(GameWindow &game, const GridWidget &board)
{
    const QImage picture = game.window.grab(placeOf(game, &board)).toImage();
    const Grid clues = gridOf(exampleLine);
    const auto ground = [&](Cell cell) {
        return groundOf(picture, board.rectAt({cell.row(), cell.column()}));
    };
    const CellSet lit{Cell(2, 4), Cell(4, 1), Cell(5, 6), Cell(6, 2)};
    double least = std::numeric_limits<double>::max();
    for (const Cell like : lit) {
        for (const Cell other : CellSet::all()) {
            if (clues.at(other) != Digit(8))
                least = std::min(least, contrastOf(ground(like), ground(other)));
        }
    }
    return least;
}

} // namespace

/// How a race is seen and heard.
class RaceScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void theLeadIsShownAtOnceAndSoundedWhenItIsClear()
    {
        DuelWindow duel(defaultLoadout, defaultLoadout, smallWindow);
        RaceEar ear(duel.context.speaker);
        QCOMPARE(leadIn(duel), "Neck and neck");
        for (int round = 0; round < 3; ++round) {
            duel.fill(*duel.client, round == 0 ? 1 : 2);
            QCOMPARE(leadIn(duel), "You lead");
            QVERIFY(headerOf(duel, 0).leads && !headerOf(duel, 1).leads);
            duel.fill(*duel.rival, 2);
            QCOMPARE(leadIn(duel), "Blue leads");
            QVERIFY(!headerOf(duel, 0).leads && headerOf(duel, 1).leads);
        }
        QCOMPARE(ear.heard(), Sounds{});
        duel.fill(*duel.rival, 4);
        QCOMPARE(ear.heard(), Sounds{Sound::OthersLead});
        duel.fill(*duel.client, 9);
        QCOMPARE(ear.heard(), Sounds{Sound::Lead});
    }

    void aChangeOfLeadLightsTheMeterForAWhile()
    {
        DuelWindow duel(defaultLoadout, defaultLoadout, smallWindow);
        const auto plate = [&duel] {
            auto *meter = firstIn<RaceMeter>(duel);
            return meter->grab().toImage().pixelColor(meter->width() / 2, 1);
        };
        duel.fill(*duel.rival, 2);
        QCOMPARE(plate(), theme().sides[1]);
        duel.run(2s);
        QVERIFY(plate() != theme().sides[1]);
    }

    void inAnEvenMatchEachIsMeasuredAgainstTheirOwnPuzzle()
    {
        ScriptWindow game(evenSetup());
        game.script.fill(red, 8);
        game.script.fill(blue, 5);
        game.show();
        QCOMPARE(leadIn(game), "Blue leads");
        QCOMPARE(firstIn<RaceMeter>(game)->accessibleDescription(), "Red 18 %, Blue 25 %");
        QCOMPARE(headerOf(game, 1).percent, 25);

        game.script.play(blue, wrongMove(game.script.nextCellOf(blue)));
        game.script.fill(red, 1);
        game.show();
        QCOMPARE(headerOf(game, 1).percent, 20);
        QCOMPARE(leadIn(game), "You lead");
    }

    void aGuestWhoLeadsIsToldSo()
    {
        Script script(evenSetup());
        script.fill(blue, 3);
        GameWindow game(smallWindow);
        auto *screen = new MatchScreen(game.context, script.replay.setup, {.self = blue});
        screen->setView(script.match.viewAt(blue, script.now));
        game.window.present(screen);
        QCOMPARE(leadIn(game), "You lead");
    }

    void theFeedSaysWhomAWrongGuessPays()
    {
        ScriptWindow game(evenSetup());
        const auto guess = [&game](SeatIndex seat) {
            const Candidates candidates(game.script.match.state().seats[seat].grid);
            for (const Cell cell : game.script.match.state().seats[seat].grid.emptyCells()) {
                for (const Digit digit : candidates.in(cell)) {
                    if (digit != rightMove(cell).digit)
                        return game.show(game.script.play(seat, action::Place{cell, digit}));
                }
            }
        };
        guess(red);
        QCOMPARE(firstIn<MatchFeed>(game)->accessibleName(), "Guess: rival +30 pts");
        guess(blue);
        QCOMPARE(firstIn<MatchFeed>(game)->accessibleName(), "Their guess: +30 pts");
        const auto guessAgain = [&](SeatIndex seat) {
            game.script.now += 5s;
            guess(seat);
            return firstIn<MatchFeed>(game)->accessibleName();
        };
        QVERIFY(guessAgain(red).startsWith("Wrong: rival +"));
        QVERIFY(guessAgain(blue).startsWith("They erred: +"));
    }

    void aFreezeThatHidesTheBoardSaysWhy()
    {
        ScriptWindow game(evenSetup());
        game.show(game.script.play(red, wrongMove(game.script.nextCellOf(red))));
        const Millis next = game.script.match.viewAt(red, game.script.now).own().nextFreeze;
        QCOMPARE(headerOf(game, 0).notice,
                 "Wrong digit. Next freeze: " + Wording::secondsLeft(next) + " or more.");
        game.script.now += next;
        game.show();
        QCOMPARE(headerOf(game, 0).notice, "");
    }

    void noClueOfTheSlowerPlayerIsEverShown()
    {
        ScriptWindow game(evenSetup());
        game.script.fill(red, 10);
        game.script.fill(blue, 6);
        game.show(game.script.play(red, action::UseAbility{Ability::Peek}));
        const auto *board = game.find<DuelBoard>("Blue's board");
        QStringList texts;
        for (const Cell cell : CellSet::all())
            texts << board->textAt({cell.row(), cell.column()});
        QCOMPARE(texts.count("hidden clue"), Cell::count - 20);
        QVERIFY(!texts.filter(QRegularExpression("^entry \\d")).empty());
    }

    void aRivalsLineIsOutlined()
    {
        DuelWindow duel(defaultLoadout, defaultLoadout, smallWindow);
        const QRectF gap = duel.find<DuelBoard>("Blue's board")->rectAt({0, 7});
        const auto edge = [&] {
            return pictureOf(duel, "Blue").pixelColor(qRound(gap.center().x()), qRound(gap.top()) + 1);
        };
        duel.fill(*duel.rival, 5);
        QCOMPARE(edge(), theme().cursor);
        duel.run(1s);
        QVERIFY(edge() != theme().cursor);
    }

    void anAbilityFliesFromItsSenderAndSaysWhatItDoes()
    {
        DuelWindow duel({}, {Ability::Lock}, smallWindow);
        duel.fill(*duel.rival, 20);
        duel.rival->act(action::UseAbility{Ability::Lock, Digit(7)});
        duel.run();
        const auto *flight = duel.find<AbilityFlight>("Lock from Blue");
        const int start = flight->geometry().center().x();
        QVERIFY(start > smallWindow.width() / 2);
        duel.run(AbilityFlight::flightTime / 2);
        QVERIFY(flight->geometry().center().x() < start);
        duel.run(AbilityFlight::flightTime);
        QVERIFY(flight->geometry().right() < smallWindow.width() / 2);
        QVERIFY(!flight->geometry().intersects(placeOf(duel, duel.find<DuelBoard>("Red's board"))));
        QVERIFY(flight->accessibleDescription().startsWith("The digit 7 is locked for 30"));
        duel.run(AbilityFlight::cardTime);
        QVERIFY(!flight->isVisible());
    }

    void everyAttackIsExplainedToItsVictim()
    {
        for (const AbilityTerms &terms : rulesetOf(evenSetup({}, {}).ruleset).abilities) {
            const AbilityRule &rule = ruleOf(terms.ability);
            if (!rule.hostile)
                continue;
            ScriptWindow game(evenSetup({}, {rule.ability}));
            game.script.fill(red, 5);
            game.script.fill(blue, 12);
            game.show(game.script.play(blue, action::UseAbility{rule.ability, Digit(7)}));
            game.run(AbilityFlight::flightTime);
            auto *card = game.find<AbilityFlight>(Wording::name(rule.ability) + " from Blue");
            QVERIFY2(!card->accessibleDescription().isEmpty(), rule.id.data());
            const ClipLog clipped;
            card->grab();
            QCOMPARE(clipped.texts(), QStringList());
        }
    }

    void inTeamsItLandsOnTheBoardThatItIsAimedAt()
    {
        ModeWindow game({.mode = Mode::TwoVsTwo}, 4);
        game.start();
        game.fill(1, 25);
        QCOMPARE(leadIn(game), "Bo's team leads");
        game.clients[1]->act(action::UseAbility{Ability::Rotate, {}, 2});
        game.run(2 * AbilityFlight::flightTime);
        const QRect card = game.find<AbilityFlight>("Rotate from Bo")->geometry();
        QVERIFY(placeOf(game, game.find<QAbstractButton>("Cy")).contains(card));
    }

    void theLastCellsAndTheFinishAreMarked()
    {
        DuelWindow duel(defaultLoadout, defaultLoadout, smallWindow);
        duel.fill(*duel.rival, toFill - lastCellCount - 1);
        duel.run(2s);
        RaceEar ear(duel.context.speaker);
        const QRect lastCell = duel.find<DuelBoard>("Blue's board")->rectAt({8, 8}).toRect();
        const QImage plain = pictureOf(duel, "Blue").copy(lastCell);
        QCOMPARE(headerOf(duel, 1).lastCells, 0);
        duel.fill(*duel.rival, 2);
        duel.run(2s);
        QCOMPARE(headerOf(duel, 1).lastCells, lastCellCount - 1);
        QVERIFY(pictureOf(duel, "Blue").copy(lastCell) != plain);
        duel.fill(*duel.client, toFill - 1);
        QCOMPARE(ear.heard(), (Sounds{Sound::OthersLastCells, Sound::LastCells, Sound::Lead}));

        duel.fill(*duel.rival, lastCellCount - 1);
        QCOMPARE(leadIn(duel), "Blue wins");
        duel.run(950ms);
        const QImage waving = pictureOf(duel, "Blue");
        duel.run(50ms);
        QVERIFY(pictureOf(duel, "Blue") != waving);
    }

    void withReducedMotionNothingFliesOrWaves()
    {
        DuelWindow duel({}, {Ability::Rotate}, smallWindow,
                        [](GameWindow &window) { window.context.settings.setLook({.reducedMotion = true}); });
        const auto staysStill = [&duel] {
            duel.run(20ms);
            const PaintLog log;
            for (int frame = 0; frame < 15; ++frame)
                duel.run(10ms);
            return log.painted.empty();
        };
        duel.fill(*duel.rival, 20);
        duel.rival->act(action::UseAbility{Ability::Rotate});
        QVERIFY(staysStill());
        QVERIFY(duel.find<AbilityFlight>("Rotate from Blue")->geometry().right() < smallWindow.width() / 2);
        duel.run(5s);
        duel.fill(*duel.rival, toFill - 20);
        QVERIFY(staysStill());
        QCOMPARE(leadIn(duel), "Blue wins");
    }

    void aReplayIsSeenAndHeardButAJumpIsSilent()
    {
        GameWindow game(smallWindow);
        game.window.showReplay(comeback());
        game.run();
        game.click("Watch");
        RaceEar ear(game.context.speaker);
        game.run(5s);
        QCOMPARE(leadIn(game), "Blue leads");
        QCOMPARE(ear.heard(), Sounds{Sound::OthersLead});
        firstIn<QSlider>(game)->setValue(28'000);
        QCOMPARE(leadIn(game), "Red leads");
        game.run(2s);
        QVERIFY(game.find<AbilityFlight>("Peek from Red"));
        QCOMPARE(ear.heard(), Sounds{});
        game.run(30s);
        QCOMPARE(leadIn(game), "Red wins");
        QCOMPARE(ear.heard(), (Sounds{Sound::LastCells, Sound::Win}));
    }

    void aWatcherSeesAndHearsTheRace()
    {
        GameWindow game(smallWindow);
        Spectator spectator(game.clock);
        const Replay replay = comeback();
        QVERIFY(spectator.handle(to_member::Showing{replay.setup, 0s}));
        QVERIFY(spectator.handle(to_member::Backlog{replay.commands}));
        game.run();
        auto *screen = new WatchScreen(game.clock, spectator);
        screen->addCommentary(game.context.speaker);
        game.window.present(screen);
        RaceEar ear(game.context.speaker);
        game.run(2min);
        QCOMPARE(ear.heard(), (Sounds{Sound::OthersLead, Sound::Lead, Sound::LastCells, Sound::Win}));
        QCOMPARE(leadIn(game), "Red wins");
        game.window.showMenu();
        game.run();
    }

    void likeDigitsStandOutInEveryTheme()
    {
        for (const ThemeId id : {ThemeId::Blackboard, ThemeId::Paper, ThemeId::HighContrast}) {
            DuelWindow game(defaultLoadout, defaultLoadout, smallWindow,
                            [id](GameWindow &window) { window.context.settings.setLook({id}); });
            QVERIFY(contrastOfLikeDigits(game, *game.find<DuelBoard>("Red's board")) >= 4.5);
            game.press(Qt::Key_Right);
            QVERIFY(contrastOfLikeDigits(game, *game.find<DuelBoard>("Red's board")) < 1.1);

            game.window.startPractice().open("test", PuzzleRecords{{gridOf(exampleLine), 1, nullptr}});
            game.run();
            QVERIFY(contrastOfLikeDigits(game, *game.find<PracticeBoard>("Board")) >= 4.5);
        }
    }
};

QTEST_MAIN(RaceScreensTest)
#include "race_screens_test.moc"
