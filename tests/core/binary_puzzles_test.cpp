#include "core/aquarium/tanks.h"
#include "core/binary/generator.h"
#include "core/binary/grading.h"
#include "core/binary/solver.h"
#include "tests/support/binary_fixtures.h"
#include "tests/support/binary_oracle.h"
#include "tests/support/sanitized.h"

#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr std::array binaryKinds{PuzzleKind::Binairo, PuzzleKind::Aquarium};
constexpr std::array binaryGrades{Grade::Easy, Grade::Medium, Grade::Hard};

Binairo randomBinairo(Random &random)
{
    Binairo puzzle{6, {}, random.chance(50)};
    for (int clue = 0; clue < 11; ++clue)
        puzzle.clues[random.pick(spotsWithin(6))] = random.chance(50) ? Bit::One : Bit::Zero;
    return puzzle;
}

/// Its totals are those of some water, but half the time in the wrong columns.
Aquarium randomAquarium(Random &random)
{
    Aquarium puzzle{6, randomTanks(6, 14, random)};
    std::array<int, 14> surfaces{};
    std::ranges::generate(surfaces, [&] { return random.below(7); });
    const int shift = random.below(2);
    for (const Spot spot : spotsWithin(6)) {
        if (spot.row() >= surfaces.at(puzzle.tanks[spot])) {
            ++puzzle.totals[0][spot.row()];
            ++puzzle.totals[1][(spot.column() + shift) % 6];
        }
    }
    return puzzle;
}

QString namesIn(const SpotSet &spots)
{
    QStringList names;
    for (const Spot spot : spots.list())
        names.append(QString::fromStdString(spot.name()));
    return names.join(u' ');
}

void flood(const Aquarium &puzzle, int row, int column, int tank, SpotSet &reached)
{
    if (std::min(row, column) < 0 || std::max(row, column) >= puzzle.side || reached.contains({row, column})
        || puzzle.tanks[{row, column}] != tank)
        return;
    reached.insert({row, column});
    for (const int step : {-1, 1}) {
        flood(puzzle, row + step, column, tank, reached);
        flood(puzzle, row, column + step, tank, reached);
    }
}

bool hasWholeTanksInOrder(const Aquarium &puzzle)
{
    SpotSet reached;
    int next = 0;
    return std::ranges::all_of(spotsWithin(puzzle.side), [&](Spot spot) {
        if (!reached.contains(spot))
            flood(puzzle, spot.row(), spot.column(), next++, reached);
        return reached.contains(spot);
    });
}

} // namespace

class BinaryPuzzlesTest : public QObject
{
    Q_OBJECT

private slots:
    void solverAgreesWithExhaustion()
    {
        Random random(1);
        std::set<std::pair<PuzzleKind, int>> outcomes;
        for (int round = 0; round < 80; ++round) {
            const BinaryPuzzle puzzle =
                round % 2 == 0 ? BinaryPuzzle(randomBinairo(random)) : randomAquarium(random);
            const BinaryOracle oracle(puzzle);
            const BinarySolutions solutions = solve(puzzle, 5);
            QCOMPARE(solutions.count, oracle.countSolutions(cluesOf(puzzle), 5));
            QVERIFY(solutions.count == 0 || oracle.countSolutions(solutions.first, 2) == 1);
            outcomes.emplace(kindOf(puzzle), std::min(solutions.count, 2));
        }
        QCOMPARE(outcomes.size(), 6U);
    }

    void solverCountsEveryFullGrid()
    {
        QCOMPARE(solve(Binairo{6}, 100'000).count, 4140);
        QCOMPARE(solve(Binairo{14}).count, 2);
    }

    /// No line is at fault by itself, so backtracking alone would never finish these.
    void solverSeesThatTotalsDisagree()
    {
        Aquarium puzzle{15};
        for (const Spot spot : spotsWithin(15))
            puzzle.tanks[spot] = static_cast<std::uint8_t>(spot.index());
        puzzle.totals[0].fill(7);
        puzzle.totals[1].fill(7);
        QCOMPARE(solve(puzzle).count, 2);
        puzzle.totals[1][0] = 8;
        QCOMPARE(solve(puzzle).count, 0);
        puzzle.totals[0] = puzzle.totals[1] = {12, 12, 12, 12, 12, 12, 12, 3, 3, 3, 3, 3, 3, 3, 3};
        QCOMPARE(solve(puzzle).count, 0);
        puzzle.totals[0][0] = 255;
        QCOMPARE(solve(puzzle).count, 0);
    }

    void binairoClashes()
    {
        Binairo puzzle{6};
        QCOMPARE(
            namesIn(clashesIn(puzzle, bitsOf({"1.000.", "......", "11.1.1", "......", "......", "......"}))),
            "r1c3 r1c4 r1c5 r3c1 r3c2 r3c4 r3c6");
        const BitGrid twins = bitsOf({"010101", "......", "010101", "......", "......", "......"});
        QCOMPARE(clashesIn(puzzle, twins).size(), 12);
        puzzle.distinct = false;
        QVERIFY(clashesIn(puzzle, twins).empty());
    }

    void aquariumClashes()
    {
        const auto clashes = [](const std::vector<std::string> &rows) {
            return namesIn(clashesIn(smallAquarium(), bitsOf(rows)));
        };
        QCOMPARE(clashes({"......", "..1..0", "1.....", "......", "0.....", "......"}),
                 "r2c3 r2c6 r3c1 r5c1");
        QCOMPARE(clashes({"1....1", "......", "......", "0....0", "......", "......"}),
                 "r1c1 r1c6 r4c1 r4c6");
        QVERIFY(clashesIn(smallAquarium(), solve(smallAquarium()).first).empty());
    }

    void everySizeAndGradeIsGenerated_data()
    {
        QTest::addColumn<BinaryRequest>("request");
        for (const PuzzleKind kind : binaryKinds) {
            const int largest = test::isSanitized ? 10 : sidesOf(kind).largest;
            for (int side = sidesOf(kind).smallest; side <= largest; side += sidesOf(kind).step) {
                for (const Grade grade : binaryGrades)
                    QTest::addRow("%s %d %s", puzzleKindIds[indexOf(kind)].data(), side, idOf(grade).data())
                        << BinaryRequest{kind, side, grade};
            }
        }
    }

    void everySizeAndGradeIsGenerated()
    {
        QFETCH(BinaryRequest, request);
        const BinaryPuzzle puzzle = generatePuzzle(request, 1).value();
        QVERIFY(kindOf(puzzle) == request.kind && sideOf(puzzle) == request.side);
        QCOMPARE(solve(puzzle).count, 1);
        QCOMPARE(gradeOf(puzzle), request.grade);
        QVERIFY(request.kind == PuzzleKind::Binairo || hasWholeTanksInOrder(std::get<Aquarium>(puzzle)));
        QVERIFY(generatePuzzle(request, 1) == puzzle);
    }

    void gradesAndScoresFollowTheLargestCost()
    {
        for (int seed = 0; seed < 12; ++seed) {
            const BinaryRequest request{binaryKinds[seed % 2], seed < 6 ? 6 : 8, binaryGrades[seed % 3]};
            const BinaryGrading grading = gradePuzzle(generatePuzzle(request, seed).value());
            QCOMPARE(grading.grade, request.grade);
            QCOMPARE(static_cast<int>(grading.score), 1 + seed % 3);
            QVERIFY(std::ranges::all_of(grading.complexSteps, [&](int cost) {
                return cost <= ceilingOf(request.kind, request.grade);
            }));
        }
    }

    void generationReportsProgressAndCanBeStopped()
    {
        for (const PuzzleKind kind : binaryKinds) {
            const BinaryRequest request{kind, 8, Grade::Medium};
            std::vector<double> progress;
            const auto puzzle =
                generatePuzzle(request, 3, {}, [&](double done) { progress.push_back(done); });
            QVERIFY(puzzle && puzzle != generatePuzzle(request, 4));
            QVERIFY(progress.size() > 1 && std::ranges::is_sorted(progress));
            QVERIFY(progress.front() >= 0 && progress.back() == 1);

            std::stop_source stop;
            QVERIFY(!generatePuzzle(request, 3, stop.get_token(), [&](double) { stop.request_stop(); }));
        }
    }
};

QTEST_GUILESS_MAIN(BinaryPuzzlesTest)
#include "binary_puzzles_test.moc"
