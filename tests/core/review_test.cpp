#include "core/match/advice.h"
#include "core/match/review.h"
#include "core/people/outlook.h"
#include "tests/support/fixtures.h"
#include "tests/support/simulation.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Writes a replay of the example, in any order of time.
struct Script
{
    explicit Script(Loadout redLoadout = defaultLoadout, Loadout blueLoadout = defaultLoadout)
        : replay{exampleSetup(redLoadout, blueLoadout), {}}
    {}

    void play(Millis at, SeatIndex seat, const Action &action, Millis delay = 0ms)
    {
        replay.commands.push_back({at + delay, at, seat, action});
        std::ranges::stable_sort(replay.commands, {}, &Command::at);
    }

    /// Fills the seat's next cells in reading order, the first at `at` and one more after each `step`.
    void fill(SeatIndex seat, int cells, Millis at, Millis step = 0ms, Millis delay = 0ms)
    {
        for (int count = 0; count < cells; ++count) {
            const Cell cell = empty[seat].first();
            empty[seat].erase(cell);
            play(at + count * step, seat, rightMove(cell), delay);
        }
    }

    /// Fills the seat's next cells as the model expects of that pace, from `at` on. Gives when that ends.
    Millis fillAtPace(SeatIndex seat, int cells, Millis at, Pace pace)
    {
        for (int count = 0; count < cells; ++count) {
            const Grid position = Match::after(replay).state().seats[seat].grid;
            const Cell cell =
                std::ranges::max(Outlook(position).openings(), {}, &Opening::ease).candidate.cell;
            at += predictedStep(position, pace);
            empty[seat].erase(cell);
            play(at, seat, rightMove(cell));
        }
        return at;
    }

    template <typename Kind>
    std::optional<Kind> advice(SeatIndex seat) const
    {
        const std::optional<Advice> given = adviceFor(replay, seat);
        const Kind *kind = given ? std::get_if<Kind>(&*given) : nullptr;
        return kind ? std::optional(*kind) : std::nullopt;
    }

    template <typename Kind>
    std::vector<std::pair<Moment, Kind>> moments(SeatIndex seat) const
    {
        const SeatReview review = reviewOf(replay)[seat];
        std::vector<std::pair<Moment, Kind>> found;
        for (const Moment &one : review.moments) {
            if (const auto *kind = std::get_if<Kind>(&one.what))
                found.emplace_back(one, *kind);
        }
        return found;
    }

    moment::AbilityUse use(SeatIndex target, int index = 0) const
    {
        return moments<moment::AbilityUse>(target).at(index).second;
    }

    Replay replay;
    std::array<CellSet, 2> empty{gridOf(exampleLine).emptyCells(), gridOf(exampleLine).emptyCells()};
};

/// The last empty cell in reading order, whose digit is 8.
constexpr Cell lastCell(8, 8);

} // namespace

class ReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void longestPausesAreTimedByWhenMovesWereMade()
    {
        Script script;
        script.fill(red, 1, 4s);
        script.play(10s, red, action::Jot{lastCell, Digit(8)});
        script.fill(red, 1, 26s, 0s, 900ms);
        script.fill(red, 1, 31s);
        script.fill(red, 1, 38s);
        script.play(44s, blue, action::Resign{});

        // Of 4, 22, 5, 7 and 6 seconds.
        const auto pauses = script.moments<moment::Pause>(red);
        QCOMPARE(pauses.size(), 3U);
        const auto &[first, pause] = pauses[0];
        QCOMPARE(first.at, 4s);
        QCOMPARE(pause.length, 22s);
        QCOMPARE(pause.endedBy, cellNamed("r1c3"));
        QCOMPARE(first.grid.emptyCells(), gridOf(exampleLine).emptyCells() - CellSet{cellNamed("r1c2")});
        QCOMPARE(first.jottings[lastCell], DigitSet{Digit(8)});
        QCOMPARE(pauses[1].second.length, 7s);
        QCOMPARE(pauses[2].second.length, 6s);
        QVERIFY(!pauses[2].second.endedBy);
        QCOMPARE(script.moments<moment::Pause>(blue).at(0).second.length, 44s);
    }

    void steadySolveHasNothingToReview()
    {
        Script script;
        script.fill(red, 43, 2s, 2s);
        const SeatReview review = reviewOf(script.replay)[red];
        QVERIFY(review.moments.empty());
        QCOMPARE(review.usualPace, 2s);
    }

    void mistakesCostTheirFreezeUpToTheEnd()
    {
        Script script;
        script.play(5s, red, wrongMove(lastCell));
        script.play(6s, red, wrongMove(lastCell));
        script.play(10s, red, wrongMove(lastCell));
        script.play(20s, red, wrongMove(lastCell));
        script.play(21s, blue, action::Resign{});

        // The try at 6 s was refused, and the third freeze, of 6 s, was cut short.
        const auto mistakes = script.moments<moment::Mistake>(red);
        QCOMPARE(mistakes.size(), 3U);
        QCOMPARE(mistakes[0].second.digit, Digit(9));
        QCOMPARE(mistakes[0].second.freeze, 2s);
        QCOMPARE(mistakes[1].second.freeze, 4s);
        QCOMPARE(mistakes[2].second.freeze, 1s);
        QCOMPARE(script.moments<moment::Pause>(red).at(0).second.hindered, 7s);
    }

    void attackIsMeasuredAgainstTheUsualPace()
    {
        Script script(defaultLoadout, {Ability::Blind});
        script.fill(blue, 30, 1s);
        script.fill(red, 10, 1s, 2s);
        script.play(20s, blue, action::UseAbility{Ability::Blind});
        script.fill(red, 2, 25s, 5s);
        script.fill(red, 5, 36s, 2s);
        script.play(45s, blue, action::Resign{});

        // 15 cells in the 30 s outside it, so its 2 cells were worth 4 s of its 15.
        QCOMPARE(reviewOf(script.replay)[red].usualPace, 2s);
        const Spell spell = script.use(red).spell.value();
        QCOMPARE(spell.length, 15s);
        QCOMPARE(spell.filled, 2);
        QCOMPARE(spell.lost, 11s);
        QVERIFY(!spell.overlaps);
    }

    void overlappingAttacksAreFlaggedAndCountOnceInThePace()
    {
        Script script(defaultLoadout, {Ability::Rotate, Ability::Erase});
        script.fill(blue, 35, 1s);
        script.fill(red, 5, 1s, 2s);
        script.play(9500ms, red, action::Jot{lastCell, Digit(1)});
        script.play(9500ms, red, action::Jot{lastCell, Digit(8)});
        script.play(10s, blue, action::UseAbility{Ability::Rotate});
        script.play(15s, blue, action::UseAbility{Ability::Erase});
        script.play(22s, blue, action::Resign{});

        QCOMPARE(reviewOf(script.replay)[red].usualPace, 2s);
        QCOMPARE(script.use(red, 0).spell->lost, 10s);
        const auto [position, erase] = script.moments<moment::AbilityUse>(red).at(1);
        QCOMPARE(erase.count, 2);
        QCOMPARE(position.jottings[lastCell].size(), 2);
        QCOMPARE(erase.spell->length, 7s);
        QVERIFY(erase.spell->overlaps);
    }

    void lockCountsRefusalsAndNoPaceGivesNoEstimate()
    {
        Script script;
        script.fill(blue, 30, 1s);
        script.fill(red, fewestCellsForPace - 1, 1s);
        script.play(2s, blue, action::UseAbility{Ability::Lock, Digit(8)});
        script.play(3s, red, rightMove(lastCell));
        script.play(4s, red, action::Jot{lastCell, Digit(8)});
        QCOMPARE(script.use(red).count, 2);
        QVERIFY(!script.use(red).spell->lost);
    }

    void peekIsMeasuredOnTheOneWhoLooks()
    {
        Script script;
        script.fill(blue, 10, 1s, 2s);
        script.play(20s, blue, action::UseAbility{Ability::Peek});
        script.fill(blue, 8, 21s, 1s);
        script.play(30s, red, action::Resign{});
        QCOMPARE(script.use(red).user, blue);
        QCOMPARE(script.use(red).spell->lost, -6s);
    }

    void blockedAttackCostsNothing()
    {
        Script script;
        script.fill(red, 20, 1s);
        script.fill(blue, 30, 1s);
        script.play(2s, red, action::UseAbility{Ability::Shield});
        script.play(3s, blue, action::UseAbility{Ability::Lock, Digit(8)});
        QCOMPARE(script.use(red, 0).count, 1);
        QVERIFY(script.use(red, 1).blocked);
        QVERIFY(!script.use(red, 1).spell);
    }

    void helpfulAbilitiesCountWhatTheyGave()
    {
        Script script({Ability::Double}, {Ability::Hint});
        script.fill(red, 20, 1s);
        script.fill(blue, 20, 1s);
        script.play(10s, red, action::UseAbility{Ability::Double});
        script.play(10s, blue, action::UseAbility{Ability::Hint});
        // The third comes as Double ends.
        script.fill(red, 3, 20s, 10s);
        QCOMPARE(script.use(red).count, 4);
        QCOMPARE(script.use(blue).count, 2);
        QCOMPARE(reviewOf(script.replay)[blue].usualPace, defaultTimeLimit / 20);
    }

    void standardJudgesEachSeatByItsOwnPositions()
    {
        Script script;
        Setup &setup = script.replay.setup;
        setup.ruleset = RulesetId::Standard1;
        Grid easier = gridOf(exampleLine);
        while (easier.emptyCells().size() > 20) {
            const Cell cell = easier.emptyCells().first();
            easier.set(cell, rightMove(cell).digit);
        }
        setup.puzzles.push_back(easier);
        setup.seats[blue].puzzle = 1;

        const Millis stalledAt = script.fillAtPace(blue, 6, 0s, 8s);
        const Millis end = script.fillAtPace(blue, 13, stalledAt + 20s, 8s);
        script.fillAtPace(red, 43, 0s, 4s);
        QVERIFY(end < Match::after(script.replay).finalOutcome().at);

        // Red's cells took from 3 s to twice that, but none longer than it should have.
        const SeatReview steady = reviewOf(script.replay)[red];
        QVERIFY(std::chrono::abs(steady.usualPace.value() - 4s) < 10ms);
        QVERIFY(steady.moments.empty());

        const auto [position, pause] = script.moments<moment::Pause>(blue).at(0);
        QCOMPARE(position.at, stalledAt);
        QCOMPARE(position.grid.emptyCells().size(), 14);
        QCOMPARE(pause.expected, predictedStep(position.grid, *reviewOf(script.replay)[blue].usualPace));
        QCOMPARE(pause.lost(), pause.length - *pause.expected);
    }

    void standardMeasuresARotationBeyondTheTurnItself()
    {
        Script script(defaultLoadout, {Ability::Rotate});
        script.replay.setup.ruleset = RulesetId::Standard1;
        script.fill(blue, 20, 1s);
        const Millis at = script.fillAtPace(red, 10, 0s, 3s);
        script.play(at + 1ms, blue, action::UseAbility{Ability::Rotate});
        script.fillAtPace(red, 33, at + recoveryTime, 3s);
        const Spell spell = script.use(red).spell.value();
        QCOMPARE(spell.length, recoveryTime);
        QCOMPARE(spell.lost, recoveryTime);
        QVERIFY(std::chrono::abs(reviewOf(script.replay)[red].usualPace.value() - 3s) < 10ms);
    }

    void steadySolveWithoutAbilitiesNeedsNoAdvice()
    {
        Script script({}, {});
        script.fillAtPace(red, 43, 0s, 4s);
        QVERIFY(!adviceFor(script.replay, red));
    }

    void adviceNamesWhatCostMost()
    {
        Script script({}, {});
        const Millis stalledAt = script.fillAtPace(red, 10, 0s, 2s);
        const Grid position = Match::after(script.replay).state().seats[red].grid;
        Millis now = script.fillAtPace(red, 10, stalledAt + 15s, 2s);
        Script stalled = script;
        stalled.fillAtPace(red, 23, now, 2s);
        const auto stall = stalled.advice<advice::ScanBoxes>(red).value();
        QCOMPARE(stall.at, stalledAt);
        QCOMPARE(stall.length, 15s + predictedStep(position, 2s));
        QVERIFY(!position.isFilled(stall.cell));
        QCOMPARE(stall.digit, rightMove(stall.cell).digit);

        for (const Millis freeze : {2s, 4s, 6s, 8s}) {
            script.play(now, red, wrongMove(script.empty[red].first()));
            now += freeze;
        }
        script.fillAtPace(red, 23, now, 2s);
        const auto mistakes = script.advice<advice::AvoidMistakes>(red).value();
        QCOMPARE(mistakes.mistakes, 4);
        QCOMPARE(mistakes.frozen, 20s);
    }

    void adviceTellsHoardingFromSaving()
    {
        Script script({Ability::Peek, Ability::Blind}, {});
        const auto earn = [&script](Millis at, int points) {
            while (Match::after(script.replay).state().points[red] < points)
                at = script.fillAtPace(red, 1, at, 8s);
            return at;
        };
        const Millis affordableAt = earn(0s, costOf(Tier::Basic));
        const Millis end = earn(affordableAt, costOf(Tier::Elite));
        script.play(end, blue, action::Resign{});
        const auto hoarding = script.advice<advice::SpendPoints>(red).value();
        QCOMPARE(hoarding.ability, Ability::Peek);
        QCOMPARE(hoarding.readyFor, end - affordableAt);
        QVERIFY(hoarding.neverSpent);

        script.replay.commands.back() = {end, end, red, action::UseAbility{Ability::Blind}};
        script.play(end, blue, action::Resign{});
        QVERIFY(!adviceFor(script.replay, red));
    }

    void clearViewHidesNothingButKeepsTheEffects()
    {
        Script script({Ability::Redact}, {Ability::Blind});
        script.fill(red, 20, 1s);
        script.fill(blue, 30, 1s);
        script.play(1s, blue, action::Jot{lastCell, Digit(8)});
        script.play(2s, red, action::UseAbility{Ability::Redact});
        script.play(2s, blue, action::UseAbility{Ability::Blind});
        const Match match = Match::after(script.replay);
        const SeatView view = clearViewOf(match.state(), 5s);
        for (const SeatIndex seat : {red, blue}) {
            QVERIFY(view.players[seat].hiddenCells().empty());
            QCOMPARE(view.players[seat].visibleGrid(), match.state().seats[seat].grid);
        }
        QCOMPARE(view.players[blue].cells[lastCell].jottings, DigitSet{Digit(8)});
        QVERIFY(view.players[red].effects.isRunning(Ability::Blind, view.now));
        QVERIFY(view.players[blue].effects.isRunning(Ability::Redact, view.now));
    }

    void botMatchesAgreeWithTheRules()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Script script;
            script.replay =
                simulate(duelSetup(seed, defaultLoadout, {Ability::Redact, Ability::Hint, Ability::Erase}),
                         {botPlayer(skillOfLevel(2), seed), botPlayer(skillOfLevel(2), seed + 1)});
            for (const SeatIndex seat : {red, blue}) {
                QCOMPARE(std::ssize(script.moments<moment::Mistake>(seat)),
                         Match::after(script.replay).state().seats[seat].mistakes);
                for (const auto &[position, pause] : script.moments<moment::Pause>(seat))
                    QCOMPARE(
                        Match::after(script.replay, position.at + pause.length / 2).state().seats[seat].grid,
                        position.grid);
            }
        }
    }
};

QTEST_APPLESS_MAIN(ReviewTest)
#include "review_test.moc"
