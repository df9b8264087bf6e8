#include "core/match/deal.h"
#include "core/people/effort.h"
#include "core/people/evening.h"
#include "core/people/lone_places.h"
#include "core/people/outlook.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/singles.h"
#include "core/sudoku/solver.h"
#include "core/sudoku/technique_solver.h"
#include "tests/support/fixtures.h"

#include <QCryptographicHash>
#include <QTest>

#include <map>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Arto Inkala's, in which no single is on offer.
constexpr const char *hardestLine =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

bool isWithin(int percent, Millis one, Millis other)
{
    return std::chrono::abs(one - other) * 100 <= other * percent;
}

Grid solvedExcept(CellSet cells)
{
    Grid grid = gridOf(exampleSolutionLine);
    for (const Cell cell : cells)
        grid.clear(cell);
    return grid;
}

/// With seats on alternate teams.
Setup dealt(const std::vector<Pace> &paces, Fairness fairness, std::uint64_t seed)
{
    constexpr std::array modes{Mode::Duel, Mode::TwoVsTwo, Mode::ThreeVsThree};
    Setup setup{.mode = modes.at(paces.size() / 2 - 1), .ruleset = RulesetId::Standard1};
    for (const Pace pace : paces)
        setup.seats.push_back({.team = static_cast<TeamIndex>(setup.seats.size() % 2), .pace = pace});
    dealByPace(setup, fairness, seed);
    return setup;
}

const Grid &cluesOf(const Setup &setup, SeatIndex seat)
{
    return setup.puzzles[setup.seats[seat].puzzle];
}

Millis timeOf(const Setup &setup, SeatIndex seat)
{
    return predictedTime(cluesOf(setup, seat), setup.seats[seat].pace.value());
}

void verifyPlayable(const Setup &setup)
{
    QVERIFY(!findError(setup));
    for (const Grid &puzzle : setup.puzzles) {
        QVERIFY(solveByTechniques(puzzle).grade <= Grade::Easy);
        QVERIFY(scanningBoxesSuffices(puzzle));
        for (const Unit unit : isEvened(setup) ? UnitSet() : UnitSet::all())
            QVERIFY(unit.cells().intersects(puzzle.emptyCells()));
    }
}

void verifyEven(const Setup &setup)
{
    verifyPlayable(setup);
    for (SeatIndex seat = 0; seat < std::ssize(setup.seats); ++seat) {
        const SeatIndex rival = rivalOf(setup, seat);
        QCOMPARE(rival, seat ^ 1);
        QCOMPARE(uniqueSolution(cluesOf(setup, seat)), uniqueSolution(cluesOf(setup, rival)));
        if (setup.seats[seat].pace <= setup.seats[rival].pace)
            QVERIFY(cluesOf(setup, seat).filledCells().isSubsetOf(cluesOf(setup, rival).filledCells()));
        const Millis time = timeOf(setup, seat);
        QVERIFY(time >= 110s && time <= 280s);
        QVERIFY2(isWithin(6, time, timeOf(setup, 0)),
                 qPrintable(QString("%1 ms against %2").arg(time.count()).arg(timeOf(setup, 0).count())));
        QVERIFY(setup.limit > time * 3 / 2);
    }
}

} // namespace

class PeopleTest : public QObject
{
    Q_OBJECT

private slots:
    void waysToSeeACellAddUp()
    {
        const Habits habits;
        const Outlook outlook(solvedExcept({Cell(0, 0)}));
        QCOMPARE(outlook.openings().size(), 1U);
        QCOMPARE(outlook.openings()[0].candidate, (Candidate{Cell(0, 0), Digit(8)}));
        QCOMPARE(outlook.openings()[0].ease, easeInBox + 2 * habits.inLine + habits.naked);
    }

    void digitConfinedToALineOpensAnotherBox()
    {
        // The first box must have its 1 in row 1. That leaves r3c4 in the second.
        const Outlook outlook(gridOf("........."
                                     "234567..."
                                     "567.89..."
                                     "........."
                                     "........."
                                     "........."
                                     "........."
                                     "........."
                                     "........."));
        const auto found =
            std::ranges::find(outlook.openings(), Candidate{Cell(2, 3), Digit(1)}, &Opening::candidate);
        QVERIFY(found != outlook.openings().end());
        QCOMPARE(found->ease, Habits().pointed);
        QVERIFY(outlook.openingsInBoxes().empty());
    }

    void lonePlacesAreThoseThatCountingFinds()
    {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            CellSet places;
            for (int count = round % 40; count > 0; --count)
                places.insert(random.pick(CellSet::all()));
            std::map<UnitKind, CellSet> alone;
            CellSet pointed;
            for (const Cell cell : places) {
                const CellSet box = unitOf(cell, UnitKind::Box).cells();
                for (const UnitKind kind : {UnitKind::Row, UnitKind::Column, UnitKind::Box}) {
                    const CellSet unit = unitOf(cell, kind).cells();
                    alone[kind] |= (places & unit).size() == 1 ? CellSet{cell} : CellSet();
                    pointed |= (places & box).isSubsetOf(unit) ? unit - box : CellSet();
                }
            }
            QCOMPARE(aloneInRows(places), alone[UnitKind::Row]);
            QCOMPARE(aloneInColumns(places), alone[UnitKind::Column]);
            QCOMPARE(aloneInBoxes(places), alone[UnitKind::Box]);
            QCOMPARE(pointedAt(places), pointed);
        }
    }

    void openingsAreRightAndHoldEverySingle()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Grid grid = generatePuzzle({Grade::Easy, ClueRange{24, 28}}, seed).value();
            const Grid solution = uniqueSolution(grid).value();
            Random random(seed);
            for (Outlook outlook(grid); grid != solution;) {
                CellSet open;
                for (const Opening &opening : outlook.openings()) {
                    QCOMPARE(solution.at(opening.candidate.cell), opening.candidate.digit);
                    open.insert(opening.candidate.cell);
                }
                for (const Single &single : findSingles(Candidates(grid)))
                    QVERIFY(open.contains(single.candidate.cell));
                QCOMPARE(totalEase(outlook.openings()), totalEase(Outlook(grid).openings()));
                const Candidate next = pickOpening(outlook.openings(), random).candidate;
                outlook.place(next);
                grid.set(next.cell, next.digit);
            }
        }
    }

    void easierOpeningsAreFoundMoreOften()
    {
        const std::array openings{Opening{{}, 100}, Opening{{}, 300}};
        Random random(1);
        int easier = 0;
        for (int draw = 0; draw < 1000; ++draw)
            easier += pickOpening(openings, random).ease == 300 ? 1 : 0;
        QVERIFY(easier > 700 && easier < 800);
    }

    void paceIsTheTimeForACellOfADuelPuzzle()
    {
        Millis total{};
        int cells = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            total += predictedTime(duelPuzzle(seed), 6s);
            cells += duelPuzzle(seed).emptyCells().size();
        }
        QVERIFY(isWithin(3, total / cells, 6s));
    }

    void anySoundPuzzleHasATime()
    {
        QCOMPARE(predictedTime(solvedExcept({}), 5s), 0ms);
        const Grid lastCell = solvedExcept({Cell(4, 4)});
        QCOMPARE(predictedTime(lastCell, 5s), predictedStep(lastCell, 5s));
        QVERIFY(Outlook(gridOf(hardestLine)).openings().empty());
        QVERIFY(!scanningBoxesSuffices(gridOf(hardestLine)));
        QVERIFY(predictedTime(gridOf(hardestLine), 5s) > 5 * predictedTime(gridOf(exampleLine), 5s));
    }

    void paceShownAllowsForThePuzzleAndThePartDone()
    {
        const Grid puzzle = gridOf(exampleLine);
        const Grid solution = gridOf(exampleSolutionLine);
        QVERIFY(isWithin(1, paceShown(puzzle, solution, predictedTime(puzzle, 8s)).value(), 8s));
        QCOMPARE(paceShown(puzzle, solution, 1s), fastestPace);
        QCOMPARE(paceShown(puzzle, solution, 24h), slowestPace);
        QVERIFY(!paceShown(puzzle, solution, 0s));

        Grid reached = puzzle;
        for (int cells = 0; cells < 5; ++cells) {
            QVERIFY(!paceShown(puzzle, reached, 40s));
            const Cell cell = reached.emptyCells().first();
            reached.set(cell, *solution.at(cell));
        }
        // The first cells are the slowest.
        const Pace early = paceShown(puzzle, reached, 40s).value();
        QVERIFY(early > 5s && early < 8s);
    }

    void learnedPaceIgnoresAnOddGameAndFollowsImprovement()
    {
        const auto learned = [](const std::vector<Pace> &shown) { return learnedPace(shown); };
        QCOMPARE(learned({}), assumedPace);
        QCOMPARE(learned({9s}), 9s);
        QCOMPARE(learned({6s, 6s, 20s}), 6s);
        QCOMPARE(learned({6s, 6s, 6s, 6s, 1s}), 6s);

        std::vector<Pace> shown(30, 10s);
        shown.insert(shown.end(), 3, 5s);
        QVERIFY(learned(shown) < 7s);
        shown.insert(shown.end(), 3, 5s);
        QCOMPARE(learned(shown), 5s);
    }

    void evenDuelsTakeBothRivalsEquallyLong()
    {
        std::uint64_t seed = 0;
        for (const Pace one : {2500ms, 3000ms, 5000ms, 7500ms, 10000ms}) {
            for (const Pace other : {2500ms, 4000ms, 5000ms, 10000ms}) {
                const Setup setup = dealt({one, other}, Fairness::Even, ++seed);
                verifyEven(setup);
                QCOMPARE(isEvened(setup), one != other);
            }
        }
    }

    /// Else they are even only for someone who divides their time between the two as the model does.
    void evenDuelsAreEvenInEnteringAndInLooking()
    {
        for (const auto &[fast, times] : {std::pair{2500ms, 2}, {5000ms, 2}, {2500ms, 4}, {4000ms, 4}}) {
            std::array<Effort, 2> sums;
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                const Setup setup = dealt({fast, times * fast}, Fairness::Even, seed);
                for (const SeatIndex seat : {0, 1}) {
                    const Effort effort = effortOf(cluesOf(setup, seat));
                    sums[seat].entering += effort.entering;
                    sums[seat].looking += effort.looking;
                }
            }
            QVERIFY(isWithin(10, times * sums[1].entering, sums[0].entering));
            QVERIFY(isWithin(33, times * sums[1].looking, sums[0].looking));
        }
    }

    void onlyAQuickPlayersEvenMatchIsShortened()
    {
        for (const Pace fast : {4000ms, 5000ms, 7500ms}) {
            for (const Pace slow : {8s, 15s})
                QVERIFY(timeOf(dealt({fast, slow}, Fairness::Even, 1), 0) >= 3min);
        }
    }

    void severalRivalsGetOneSeriesOfPuzzles()
    {
        constexpr std::array<Pace, 5> paces{4s, 5s, 5s, 8s, 12s};
        Random random(1);
        const std::vector<TailoredPuzzle> puzzles = evenPuzzles(paces, 190s, random);
        QCOMPARE(puzzles[1].clues, puzzles[2].clues);
        for (std::size_t rank = 1; rank < paces.size(); ++rank) {
            const Grid &clues = puzzles[rank].clues;
            QCOMPARE(uniqueSolution(clues), puzzles[0].solution);
            QVERIFY(puzzles[rank - 1].clues.filledCells().isSubsetOf(clues.filledCells()));
            QVERIFY(
                isWithin(5, predictedTime(clues, paces[rank]), predictedTime(puzzles[0].clues, paces[0])));
        }
    }

    void evenTeamsAllFinishTogether()
    {
        Random random(1);
        for (int match = 0; match < 10; ++match) {
            std::vector<Pace> paces(match % 2 == 0 ? 4 : 6);
            std::ranges::generate(paces, [&random] { return Pace(random.between(2500, 10'000)); });
            const Setup setup = dealt(paces, Fairness::Even, random.next());
            verifyEven(setup);
            QVERIFY(uniqueSolution(cluesOf(setup, 0)) != uniqueSolution(cluesOf(setup, 2)));
        }
    }

    void nearlyEqualPacesShareAPuzzle()
    {
        QCOMPARE(dealt({5000ms, 5150ms}, Fairness::Even, 1).puzzles.size(), 1U);
    }

    void levelMatchesSuitTheFasterSide()
    {
        const Setup duel = dealt({10s, 4s}, Fairness::Level, 1);
        QCOMPARE(duel.puzzles, dealt({4s, 4s}, Fairness::Even, 1).puzzles);
        QVERIFY(!isEvened(duel));

        // Together, paces of 3 s and 6 s fill as many cells as two of 4 s.
        const Setup teams = dealt({3s, 9s, 6s, 9s}, Fairness::Level, 1);
        verifyPlayable(teams);
        QCOMPARE(teams.puzzles.size(), 2U);
        QCOMPARE(teams.puzzles, dealt({4s, 4s, 4s, 4s}, Fairness::Even, 1).puzzles);
        QVERIFY(!isEvened(teams));
    }

    void pacesOutOfRangeGetTheNearestDeal()
    {
        const Setup extreme = dealt({fastestPace, slowestPace}, Fairness::Even, 1);
        verifyPlayable(extreme);
        QCOMPARE(dealt({-5s, 24h}, Fairness::Even, 1).puzzles, extreme.puzzles);

        Setup unknown = exampleSetup();
        dealByPace(unknown, Fairness::Even, 1);
        QCOMPARE(unknown.puzzles, dealt({assumedPace, assumedPace}, Fairness::Even, 1).puzzles);
    }

    /// Peers refuse a deal that differs from their own. If this fails, the change needs a new ruleset.
    void dealsNeverChange()
    {
        QCOMPARE(effortOf(gridOf(exampleLine)).total(), 157797ms);
        QCOMPARE(effortOf(gridOf(hardestLine)).total(), 3162618ms);

        QCryptographicHash hash(QCryptographicHash::Sha256);
        std::uint64_t seed = 0;
        for (const Fairness fairness : {Fairness::Even, Fairness::Level}) {
            for (const std::vector<Pace> &paces : std::vector<std::vector<Pace>>{
                     {1s, 20s}, {10s, 2500ms}, {7s, 7400ms}, {3s, 9s, 14s, 5s}, {6s, 4s, 4s, 8s, 12s, 12s}}) {
                const Setup setup = dealt(paces, fairness, ++seed);
                hash.addData(QByteArray::number(setup.limit.count()));
                for (SeatIndex seat = 0; seat < std::ssize(paces); ++seat)
                    hash.addData(QByteArray::number(setup.seats[seat].puzzle)
                                 + cluesOf(setup, seat).toLine().c_str());
            }
        }
        QCOMPARE(hash.result().toHex().left(16), "6248575d42fc5a91");
    }
};

QTEST_APPLESS_MAIN(PeopleTest)
#include "people_test.moc"
