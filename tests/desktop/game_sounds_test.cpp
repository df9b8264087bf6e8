#include "app/desktop/kit/audio/speaker.h"
#include "app/desktop/match/controllers/game_controller.h"
#include "app/desktop/match/feedback/match_sounds.h"
#include "app/desktop/practice/game/practice_controller.h"
#include "app/desktop/practice/practice_sounds.h"
#include "tests/support/duel_room.h"
#include "tests/support/mixing.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Ear
{
    Ear()
    {
        QObject::connect(&speaker, &Speaker::played, [this](Sound sound) { sounds.push_back(sound); });
    }

    /// What was played since the last call.
    Sounds heard() { return std::exchange(sounds, {}); }

    Sounds sounds;
    Speaker speaker;
};

/// A duel over a link, as the guest hears it.
struct HeardDuel : Ear
{
    HeardDuel()
    {
        QObject::connect(&game, &GameController::viewChanged, &matchSounds, &MatchSounds::setView);
        QObject::connect(&game, &GameController::happened, &matchSounds, &MatchSounds::hear);
        QObject::connect(&game, &GameController::finished, &matchSounds, &MatchSounds::announceOutcome);
        start();
    }

    void start()
    {
        table.start();
        table.clock.advance(100ms);
    }

    Sounds after(MatchClient &client, const Action &action)
    {
        sounds.clear();
        client.act(action);
        table.clock.advance(1s);
        return heard();
    }

    DuelRoom table{20ms};
    QTemporaryDir temporary;
    DataFolder folder{temporary.path()};
    GameController game{table.guest(), folder};
    MatchSounds matchSounds{speaker};
};

/// What blue hears of one command.
Sounds hearCommand(Duel &duel, SeatIndex seat, const Action &action)
{
    Ear ear;
    MatchSounds sounds(ear.speaker);
    sounds.setView(duel.match.viewAt(blue, 1s));
    const Events events = duel.match.apply({1s, 1s, seat, action});
    sounds.setView(duel.match.viewAt(blue, 1s));
    sounds.hear(visibleEvents(duel.match.state(), events, blue));
    return ear.heard();
}

struct HeardPractice : Ear
{
    explicit HeardPractice(Checking checking) { game.setChecking(checking); }

    Sounds after(action::Place place, Tool tool = Tool::Digit)
    {
        game.write({place.cell}, tool, place.digit);
        return heard();
    }

    FakeClock clock;
    QTemporaryDir temporary;
    DataFolder folder{temporary.path()};
    Settings settings{folder};
    PracticeController game{clock, folder, settings,
                            std::make_unique<SaveFile>(folder, SaveHeader{gridOf(exampleLine), {}})};
    PracticeSounds practiceSounds{speaker, game};
};

/// The first row of the example lacks 5, 6, 7, 4 and 3.
constexpr std::array<Cell, 5> firstRowGaps{Cell(0, 1), Cell(0, 2), Cell(0, 3), Cell(0, 5), Cell(0, 8)};
/// Wrong, though it clashes with nothing.
constexpr action::Place hiddenSlip{Cell(0, 3), Digit(3)};

} // namespace

class GameSoundsTest : public QObject
{
    Q_OBJECT

private slots:
    void aDuelIsHeard()
    {
        using enum Sound;
        HeardDuel duel;
        MatchClient &self = duel.table.guest();
        MatchClient &rival = duel.table.host();
        QCOMPARE(duel.heard(), (Sounds{Tick, Tick, Tick, Go}));
        QCOMPARE(duel.after(self, action::Jot{Cell(0, 2), Digit(5)}), Sounds{Jot});
        QCOMPARE(duel.after(rival, action::Jot{Cell(0, 2), Digit(5)}), Sounds{});
        for (const Cell cell : std::span(firstRowGaps).first(4)) {
            QCOMPARE(duel.after(self, rightMove(cell)).at(0), Correct);
            QCOMPARE(duel.after(rival, rightMove(cell)).at(0), OthersCorrect);
        }
        QCOMPARE(duel.after(self, rightMove(firstRowGaps.back())), (Sounds{Correct, Line}));
        QCOMPARE(duel.after(rival, rightMove(firstRowGaps.back())), (Sounds{OthersCorrect, OthersLine}));
        QCOMPARE(duel.after(self, rightMove(firstRowGaps.back())), Sounds{Refusal});
        QCOMPARE(duel.after(rival, rightMove(firstRowGaps.back())), Sounds{});
        QCOMPARE(duel.after(self, wrongMove(Cell(8, 0))), Sounds{Mistake});
        QCOMPARE(duel.after(rival, wrongMove(Cell(8, 0))), Sounds{OthersMistake});
        QCOMPARE(duel.after(rival, action::Resign{}), Sounds{Win});

        duel.start();
        QCOMPARE(duel.heard(), (Sounds{Tick, Tick, Tick, Go}));
        QCOMPARE(duel.after(self, action::Resign{}), Sounds{Lose});
    }

    void timeRunningOutIsHeard()
    {
        using enum Sound;
        HeardDuel duel;
        duel.sounds.clear();
        duel.table.clock.advance(defaultTimeLimit - 31s);
        QCOMPARE(duel.heard(), Sounds{});
        duel.table.clock.advance(1s);
        QCOMPARE(duel.heard(), Sounds{Hurry});
        duel.table.clock.advance(35s);
        QCOMPARE(duel.heard(), (Sounds{Tick, Tick, Tick, Tick, Tick, Draw}));
    }

    void eachAbilityHasItsOwnSound()
    {
        std::set<Sound> distinct;
        for (const AbilityTerms &terms : rulesetOf(RulesetId::Classic).abilities) {
            const AbilityRule &rule = ruleOf(terms.ability);
            Duel duel{Match(exampleSetup({rule.ability}))};
            duel.earn(terms.cost, red);
            // Losing these to Erase or Blind must not sound like jotting.
            duel.play(0ms, blue, action::Jot{Cell(0, 1), Digit(5)});
            const Sounds sounds = hearCommand(duel, red, action::UseAbility{rule.ability, Digit(1)});
            QVERIFY(!sounds.empty() && std::ranges::count(sounds, Sound::Jot) == 0);
            distinct.insert(sounds.front());
        }
        QCOMPARE(distinct.size(), rulesetOf(RulesetId::Classic).abilities.size());
    }

    void aBlockIsHeardInPlaceOfTheAbility()
    {
        Duel duel;
        duel.earn(30, blue);
        duel.earn(15, red);
        QCOMPARE(hearCommand(duel, blue, action::UseAbility{Ability::Shield}),
                 Sounds{soundOf(Ability::Shield)});
        QCOMPARE(hearCommand(duel, red, action::UseAbility{Ability::Peek}), Sounds{Sound::Blocked});
    }

    void practiceKeepsHiddenErrorsSecret()
    {
        for (const Checking checking : {Checking::OnRequest, Checking::Clashes, Checking::Delayed}) {
            HeardPractice practice(checking);
            QCOMPARE(practice.after(hiddenSlip), Sounds{Sound::Entry});
            for (const Cell cell : firstRowGaps)
                QCOMPARE(practice.after(rightMove(cell)), Sounds{Sound::Entry});
        }
    }

    void practiceSoundsErrorsAsTheyShow()
    {
        HeardPractice delayed(Checking::Delayed);
        delayed.after(rightMove(Cell(0, 8)));
        delayed.clock.advance(4s);
        QCOMPARE(delayed.after(hiddenSlip), Sounds{Sound::Entry});
        delayed.clock.advance(4s);
        QCOMPARE(delayed.heard(), Sounds{Sound::Mistake});

        HeardPractice clashes(Checking::Clashes);
        QCOMPARE(clashes.after({Cell(0, 1), Digit(8)}), Sounds{Sound::Mistake});

        HeardPractice asked(Checking::OnRequest);
        asked.game.check();
        asked.game.write({hiddenSlip.cell}, Tool::Digit, hiddenSlip.digit);
        asked.game.check();
        QCOMPARE(asked.heard(), (Sounds{Sound::Correct, Sound::Entry, Sound::Mistake}));
    }

    void aPracticeGameIsHeard()
    {
        using enum Sound;
        HeardPractice practice(Checking::AtOnce);
        QCOMPARE(practice.after(hiddenSlip, Tool::Centre), Sounds{Jot});
        QCOMPARE(practice.after(hiddenSlip), Sounds{Mistake});
        QCOMPARE(practice.after({hiddenSlip.cell, Digit(1)}), Sounds{Mistake});
        practice.game.erase({hiddenSlip.cell});
        practice.game.askForHint(Rung::Where, std::nullopt);
        QCOMPARE(practice.heard(), (Sounds{Removal, Hint}));
        QCOMPARE(practice.after(rightMove(firstRowGaps.back())), Sounds{Correct});
        for (const Cell cell : std::span(firstRowGaps).first(3))
            practice.after(rightMove(cell));
        QCOMPARE(practice.after(rightMove(firstRowGaps[3])), (Sounds{Correct, Line}));

        Sounds last;
        for (const Cell cell : toGrid(practice.game.game().board()).emptyCells())
            last = practice.after(rightMove(cell));
        QCOMPARE(last, Sounds{Solved});
    }

    void noDeviceIsNoError()
    {
        qputenv("SDL_AUDIODRIVER", "nonexistent");
        Ear ear;
        ear.speaker.play(Sound::Click);
        ear.speaker.open();
        ear.speaker.setVolumes(onlyEffects);
        ear.speaker.play(Sound::Chat);
        QVERIFY(!ear.speaker.hasDevice() && ear.speaker.isPaused());
        QCOMPARE(ear.heard(), (Sounds{Sound::Click, Sound::Chat}));
    }
};

QTEST_GUILESS_MAIN(GameSoundsTest)
#include "game_sounds_test.moc"
