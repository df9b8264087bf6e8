#include "core/bot/ability_choice.h"
#include "core/match/deal.h"
#include "core/match/scoring.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/singles.h"
#include "tests/support/fixtures.h"
#include "tests/support/simulation.h"

#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;
using enum Ability;

namespace {

constexpr SeatIndex redMate = 2;
constexpr SeatIndex blueMate = 3;

const Ruleset &rules()
{
    return rulesetOf(RulesetId::Standard1);
}

/// The example, with its last empty cells given until only so many are left.
Grid exampleWith(int toFill)
{
    Grid puzzle = gridOf(exampleLine);
    for (int index = Cell::count - 1; puzzle.emptyCells().size() > toFill; --index)
        puzzle.set(Cell::fromIndex(index), rightMove(Cell::fromIndex(index)).digit);
    return puzzle;
}

/// Red has 43 cells to fill.
Setup standardSetup(Loadout loadout = {}, int bluesToFill = 43)
{
    Setup setup = exampleSetup(loadout, loadout);
    setup.ruleset = RulesetId::Standard1;
    setup.puzzles.push_back(exampleWith(bluesToFill));
    setup.seats[blue].puzzle = 1;
    return setup;
}

Duel standardDuel(Loadout loadout = {}, int bluesToFill = 43)
{
    return {Match(standardSetup(loadout, bluesToFill))};
}

action::Place clashIn(Cell cell)
{
    return {cell, (DigitSet::all() - Candidates(gridOf(exampleLine)).in(cell)).first()};
}

action::UseAbility use(Ability ability, std::optional<SeatIndex> target = {})
{
    return {ability, Digit(1), target};
}

CellSet hiddenFrom(const Duel &duel, SeatIndex seat, Millis now)
{
    return duel.match.viewAt(seat, now).own().hiddenCells();
}

/// With paces of 2.5 s, 5 s and so on.
Setup dealtSetup(Mode mode, Fairness fairness, std::uint64_t seed)
{
    Setup setup = modeSetup(mode, seed);
    setup.ruleset = RulesetId::Standard1;
    Pace pace{};
    for (SeatSetup &seat : setup.seats)
        seat.pace = pace += 2500ms;
    dealByPace(setup, fairness, seed);
    return setup;
}

Replay playedByBots(const Setup &setup)
{
    Random random(setup.seed);
    std::vector<Player> players;
    players.reserve(setup.seats.size());
    for (const SeatSetup &seat : setup.seats)
        players.push_back(botPlayer(skillOfPace(*seat.pace), random.next()));
    return simulate(setup, players);
}

Replay playedAlone(BotSkill skill, int seed, Loadout loadout = {})
{
    Setup setup = duelSetup(seed, loadout, {});
    setup.ruleset = RulesetId::Standard1;
    setup.limit = 1h;
    return simulate(setup, {botPlayer(skill, seed),
                            [](const SeatView &) { return BotDecision{std::nullopt, Millis::max()}; }});
}

} // namespace

class StandardTest : public QObject
{
    Q_OBJECT

private slots:
    void progressDecidesAtTime()
    {
        Duel duel = standardDuel({Shield}, 20);
        duel.fillUntil(23, red);
        duel.fillUntil(10, blue);
        QVERIFY(!duel.play(0ms, blue, use(Shield)));
        QVERIFY(duel.points(red) > duel.points(blue) && duel.state(red).filled > duel.state(blue).filled);
        QCOMPARE(duel.match.finalOutcome().winner, blue);
        QCOMPARE(duel.match.viewAt(red, 0ms).leader, blue);
        QCOMPARE(duel.match.viewAt(red, 0ms).players[blue].progress, fullProgress / 2);

        duel.play(0ms, blue, wrongMove(duel.emptyCells(blue).first()));
        QCOMPARE(progressOf(duel.match.state(), blue), fullProgress * 9 / 20);
        QCOMPARE(duel.match.finalOutcome().winner, red);
    }

    void pointsNeverBreakATie()
    {
        Duel duel = standardDuel({Shield});
        duel.fillUntil(20, red);
        duel.fillUntil(20, blue);
        QVERIFY(!duel.play(0ms, blue, use(Shield)));
        QVERIFY(!duel.match.finalOutcome().winner);
    }

    void aFirstSlipIsMildAndFreezesGrow()
    {
        for (Pace pace = fastestPace; pace <= slowestPace; pace += 500ms) {
            Setup setup = standardSetup();
            setup.seats[red].pace = pace;
            Duel duel{Match(setup)};
            std::vector<Millis> freezes;
            for (Millis at = 0ms; at < 4min; at += 1min) {
                freezes.push_back(duel.match.viewAt(red, at).own().nextFreeze);
                QVERIFY(!duel.play(at, red, wrongMove(Cell(0, 1))));
                QCOMPARE(duel.state(red).effects.freeze.until, at + freezes.back());
            }
            QVERIFY(freezes.front() <= std::max<Millis>(3250ms, pace * 65 / 100));
            QVERIFY(std::ranges::is_sorted(freezes) && freezes[1] > freezes[0]);
            QVERIFY(freezes.back() <= 20s);
        }
    }

    void aWrongGuessCountsAsSeveralSlips()
    {
        CellSet open = gridOf(exampleLine).emptyCells();
        const std::vector<Single> singles = findSingles(Candidates(gridOf(exampleLine)));
        for (const Single &single : singles)
            open.erase(single.candidate.cell);
        const Cell plain = singles.front().candidate.cell;
        const auto freezeAfter = [](std::initializer_list<Cell> cells) {
            Duel duel = standardDuel();
            for (const Cell cell : cells)
                duel.play(duel.state(red).effects.freeze.until, red, clashIn(cell));
            return duel.state(red).effects.freeze.until - duel.state(red).effects.freeze.since;
        };
        QCOMPARE(freezeAfter({open.first()}), freezeAfter({plain}));
        QCOMPARE(freezeAfter({open.first(), plain}), freezeAfter({plain, plain, plain, plain}));
        QVERIFY(freezeAfter({plain, open.first()}) > freezeAfter({plain, plain}));
    }

    void onlyAWrongGuessPaysTheRival()
    {
        const Candidates candidates(gridOf(exampleLine));
        const std::vector<Single> singles = findSingles(candidates);
        const Single single = *std::ranges::find_if(
            singles, [&](const Single &one) { return candidates.in(one.candidate.cell).size() > 1; });
        const Cell cell = single.candidate.cell;
        Duel duel = standardDuel();
        duel.play(0s, red, clashIn(cell));
        QCOMPARE(duel.points(blue), rules().race.start);
        duel.play(1min, red,
                  action::Place{cell, (candidates.in(cell)-DigitSet{single.candidate.digit}).first()});
        QCOMPARE(duel.points(blue), rules().race.start + rules().guessReward);
    }

    void guessesAndManySlipsFillTheRivalsCells()
    {
        CellSet open = gridOf(exampleLine).emptyCells();
        const std::vector<Single> singles = findSingles(Candidates(gridOf(exampleLine)));
        for (const Single &single : singles)
            open.erase(single.candidate.cell);
        // At this pace the longest freeze is cut by 25 s, in which the rival would have begun a fourth cell.
        const auto filledAfterEach = [](Cell cell, int mistakes) {
            Duel duel = standardDuel({}, 20);
            std::vector<int> filled;
            filled.reserve(mistakes);
            for (int count = 0; count < mistakes; ++count) {
                duel.play(duel.state(red).effects.freeze.until, red, clashIn(cell));
                filled.push_back(duel.state(blue).filled);
            }
            return filled;
        };
        QCOMPARE(filledAfterEach(singles.front().candidate.cell, 4), (std::vector{0, 0, 2, 6}));
        // The last cell is left for the rival to win with.
        QCOMPARE(filledAfterEach(open.first(), 7), (std::vector{0, 4, 8, 12, 16, 19, 19}));
    }

    void aSeatWithoutAPaceHasTheAssumedOne()
    {
        Setup setup = standardSetup();
        setup.seats[red].pace = assumedPace;
        QCOMPARE(Match(setup).hash(), standardDuel().match.hash());
        setup.seats[red].pace = slowestPace;
        QVERIFY(Match(setup).hash() != standardDuel().match.hash());
        setup.seats[red].pace = slowestPace + 1ms;
        QCOMPARE(findError(setup), SetupError::BadPace);
    }

    void aFreezeHidesTheBoard()
    {
        Duel duel = standardDuel();
        duel.play(0ms, red, wrongMove(Cell(0, 1)));
        const Millis until = duel.state(red).effects.freeze.until;
        QCOMPARE(hiddenFrom(duel, red, until - 1ms), CellSet::all());
        QVERIFY(hiddenFrom(duel, red, until).empty() && hiddenFrom(duel, blue, 0ms).empty());
    }

    void everyPuzzlePaysAboutTheSame()
    {
        for (int toFill = 10; toFill <= 60; ++toFill) {
            const int forAll = rules().pointsFor(toFill).firstTry * toFill;
            const int usual = rules().race.firstTry * rules().fitting->usualToFill;
            QVERIFY(std::abs(forAll - usual) <= usual / 8);
        }
        Duel duel = standardDuel({}, 20);
        duel.play(0ms, blue, rightMove(Cell(0, 1)));
        QCOMPARE(duel.points(blue), rules().race.start + rules().pointsFor(20).firstTry);
    }

    void hintRestsLongerOnAShortPuzzle()
    {
        const AbilityTerms stated = rules().termsOf(Hint);
        for (const auto &[toFill, times] : {std::pair{43, 1}, {stated.restsLongerBelow / 2, 2}}) {
            Duel duel = standardDuel({Hint}, toFill);
            duel.earn(stated.cost, blue);
            const int before = duel.state(blue).filled;
            QVERIFY(!duel.play(0ms, blue, use(Hint)));
            QCOMPARE(duel.state(blue).filled - before, stated.strength);
            QCOMPARE(duel.state(blue).cooldowns[indexOf(Tier::Advanced)].until, times * stated.cooldown);
            QCOMPARE(duel.match.viewAt(blue, 0ms).own().termsOf(Hint).cooldown, times * stated.cooldown);
        }
    }

    void rotateRestsByItsTargetsPuzzle()
    {
        Duel duel = standardDuel({Rotate}, 20);
        const auto restOf = [&duel](SeatIndex seat) {
            duel.earn(rules().termsOf(Rotate).cost, seat);
            duel.play(0ms, seat, use(Rotate));
            return duel.state(seat).cooldowns[indexOf(Tier::Basic)].until;
        };
        QVERIFY(restOf(red) > 2 * restOf(blue));
        QCOMPARE(duel.match.viewAt(red, 0ms).own().termsOf(Rotate).cooldown, restOf(red));
    }

    void shieldPaysWhatItAbsorbs()
    {
        Duel duel = standardDuel({Shield, Blind});
        duel.earn(rules().termsOf(Blind).cost, red);
        duel.earn(rules().termsOf(Shield).cost, blue);
        QVERIFY(!duel.play(0ms, blue, use(Shield)));
        const int before = duel.points(blue);
        QVERIFY(!duel.play(0ms, red, use(Blind)));
        QVERIFY(hiddenFrom(duel, blue, 0ms).empty());
        QCOMPARE(duel.points(blue), before + rules().termsOf(Blind).cost);
    }

    void peekShowsAFewEntriesAndNoClue()
    {
        Duel duel = standardDuel({Peek}, 20);
        const auto shown = [&duel](Millis now) {
            return duel.match.viewAt(red, now).players[blue].visibleGrid().filledCells();
        };
        duel.earn(rules().termsOf(Peek).cost, red);
        QVERIFY(!duel.play(0ms, red, use(Peek)));
        QVERIFY(shown(0ms).empty());
        duel.fillUntil(5, blue, 1s);
        QCOMPARE(shown(1s).size(), rules().termsOf(Peek).strength);
        QVERIFY(shown(1s).isSubsetOf(duel.emptyCells(red) & exampleWith(20).emptyCells()));
        QVERIFY(shown(rules().termsOf(Peek).duration).empty());
    }

    void eraseMattersWithoutJottings()
    {
        const AbilityTerms terms = rules().termsOf(Erase).forPuzzle(43);
        Duel duel = standardDuel({Erase});
        duel.earn(terms.cost, red);
        duel.play(0ms, blue, action::Jot{Cell(0, 1), Digit(5)});
        QVERIFY(!duel.play(0ms, red, use(Erase)));
        QVERIFY(duel.state(blue).jottings[Cell(0, 1)].empty());
        QCOMPARE(hiddenFrom(duel, blue, 0ms).size(), 38 * terms.strength / 100);
        QVERIFY(!hiddenFrom(duel, blue, 0ms).intersects(duel.emptyCells(blue)));
        QVERIFY(!hiddenFrom(duel, blue, terms.duration - 1ms).empty());
        QVERIFY(hiddenFrom(duel, blue, terms.duration).empty());
    }

    void hidingLastsLongerOnAShortPuzzleButNeverLong()
    {
        for (const Ability ability : {Redact, Erase}) {
            const AbilityTerms stated = rules().termsOf(ability);
            QVERIFY(stated.forPuzzle(30).duration > stated.forPuzzle(50).duration);
            QCOMPARE(stated.forPuzzle(1).duration, 2 * stated.duration);
        }
    }

    void rotateBlursForAMoment()
    {
        Duel duel = standardDuel({Rotate});
        duel.earn(rules().termsOf(Rotate).cost, red);
        QVERIFY(!duel.play(0ms, red, use(Rotate)));
        QCOMPARE(hiddenFrom(duel, blue, 0ms), CellSet::all());
        QVERIFY(hiddenFrom(duel, blue, 3s).empty());
    }

    void doubleEndsTheOtherRests()
    {
        Duel duel = standardDuel({Peek, Double});
        duel.fillUntil(10, red);
        QVERIFY(!duel.play(0ms, red, use(Peek)));
        QCOMPARE(duel.play(1s, red, use(Peek)), Refusal::CoolingDown);
        QVERIFY(!duel.play(1s, red, use(Double)));
        QVERIFY(!duel.play(1s, red, use(Peek)));
        QCOMPARE(duel.play(1s, red, use(Double)), Refusal::CoolingDown);
    }

    void lockOpensOnTheLastDigit()
    {
        const AbilityTerms terms = rules().termsOf(Lock);
        Duel duel = standardDuel({Lock});
        duel.earn(terms.cost, red);
        QVERIFY(!duel.play(0ms, red, use(Lock)));
        const auto lockEnds = [&duel] { return duel.state(blue).effects.periodOf(Lock).until; };
        for (const Cell cell : duel.emptyCells(blue)) {
            if (rightMove(cell).digit == Digit(1))
                continue;
            QCOMPARE(lockEnds(), terms.duration);
            duel.play(1s, blue, rightMove(cell));
        }
        QVERIFY(lockEnds() <= 6s);
        const action::Place last = rightMove(duel.emptyCells(blue).first());
        QCOMPARE(duel.play(lockEnds() - 1ms, blue, last), Refusal::DigitLocked);
        QVERIFY(!duel.play(lockEnds(), blue, last));
    }

    void aTeamCannotChainItsAttacks()
    {
        Setup setup = standardSetup({Blind});
        setup.mode = Mode::TwoVsTwo;
        setup.seats.push_back({"Pink", 0, {Lock}});
        setup.seats.push_back({"Teal", 1, {}});
        Duel game{Match(setup)};
        game.fillUntil(1, red);
        QVERIFY(!game.play(0ms, red, use(Blind, blue)));
        const Millis recovered = rules().termsOf(Blind).duration + rules().respite;
        QCOMPARE(game.play(recovered - 1ms, redMate, use(Lock, blue)), Refusal::TargetRecovering);
        QVERIFY(!game.match.refusalOf({recovered - 1ms, recovered - 1ms, redMate, use(Lock, blueMate)}));
        QVERIFY(!game.play(recovered, redMate, use(Lock, blue)));
    }

    void rivalsInEvenTeamsShareASolution()
    {
        const Match match(dealtSetup(Mode::ThreeVsThree, Fairness::Even, 1));
        const std::vector<Grid> &solutions = match.state().course->solutions;
        for (SeatIndex seat = 0; seat < std::ssize(solutions); ++seat) {
            const SeatIndex rival = rivalOf(match.setup(), seat);
            QVERIFY(match.state().teamOf(rival) != match.state().teamOf(seat));
            QCOMPARE(solutions[rival], solutions[seat]);
        }
    }

    void aBotTakesThePredictedTime()
    {
        for (const Pace pace : {2500ms, 12'000ms}) {
            Millis taken{};
            Millis predicted{};
            for (int seed = 0; seed < 30; ++seed) {
                taken += playedAlone({.pace = pace}, seed).commands.back().at;
                predicted += predictedTime(duelPuzzle(seed), pace);
            }
            QVERIFY(std::chrono::abs(taken - predicted) < predicted / 20);
        }
    }

    void aPaceGivesTheSkillOfItsLevel()
    {
        for (int level = lowestBotLevel; level <= highestBotLevel; ++level)
            QCOMPARE(skillOfPace(skillOfLevel(level).pace).rating, skillOfLevel(level).rating);
        for (Pace pace = 2s; pace < slowestPace; pace += 1s)
            QVERIFY(skillOfPace(pace + 1s).rating < skillOfPace(pace).rating);
    }

    void habitsShow()
    {
        struct Traits
        {
            int jottings = 0;
            int mistakes = 0;
            int elites = 0;
            Millis firstTen{};
        };
        const auto traitsOf = [](Habit habit) {
            Traits traits;
            for (int seed = 0; seed < 12; ++seed) {
                const Replay replay = playedAlone(skillOfPace(5s, habit), seed, {Redact, Blind});
                Match match(replay.setup);
                Millis tenth{};
                for (const Command &command : replay.commands) {
                    tenth = match.state().seats[red].filled < 10 ? command.at : tenth;
                    match.apply(command);
                    const auto *used = std::get_if<action::UseAbility>(&command.action);
                    traits.jottings += isA<action::Jot>(command.action) ? 1 : 0;
                    traits.elites += used && used->ability == Blind ? 1 : 0;
                }
                traits.mistakes += match.state().seats[red].mistakes;
                traits.firstTen += tenth;
            }
            return traits;
        };
        const Traits plain = traitsOf(Habit::None);
        QVERIFY(traitsOf(Habit::JotsEverything).jottings > 2 * plain.jottings);
        QVERIFY(traitsOf(Habit::Hasty).mistakes > plain.mistakes);
        QVERIFY(traitsOf(Habit::FinishesFast).firstTen > plain.firstTen);
        QVERIFY(traitsOf(Habit::SavesForElite).elites > traitsOf(Habit::SpendsAtOnce).elites);
    }

    /// Peers compare these hashes. If only the bots have changed, pin the new ones, provided that the replay
    /// in tests/data/version-2 still has its own. Any other change needs a new ruleset.
    void standardNeverChanges()
    {
        std::vector<std::uint64_t> hashes;
        std::set<Ability> used;
        for (const Mode mode : {Mode::Duel, Mode::TwoVsTwo, Mode::ThreeVsThree}) {
            for (const Fairness fairness : {Fairness::Even, Fairness::Level}) {
                const Replay replay = playedByBots(dealtSetup(mode, fairness, hashes.size()));
                const Match match = Match::after(replay);
                QCOMPARE(match.finalOutcome().reason, EndReason::Solved);
                hashes.push_back(static_cast<std::uint64_t>(match.hash()));
                for (const Command &command : replay.commands) {
                    if (const auto *use = std::get_if<action::UseAbility>(&command.action))
                        used.insert(use->ability);
                }
            }
        }
        QCOMPARE(used.size(), rules().abilities.size());
        const std::vector<std::uint64_t> pinned{0x46ec0eac0d38c1c8, 0x2962786507073842, 0x917f602101bfb20c,
                                                0xc6780693d13c5ee9, 0x8683922aa50a065b, 0x5bf806c951922361};
        QCOMPARE(hashes, pinned);
    }
};

QTEST_GUILESS_MAIN(StandardTest)
#include "standard_test.moc"
