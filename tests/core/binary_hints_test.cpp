#include "core/binary/generator.h"
#include "core/binary/grading.h"
#include "tests/support/binary_fixtures.h"
#include "tests/support/binary_oracle.h"
#include "tests/support/binary_walk.h"

#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using Step = deduction::Inference::Kind;

Binairo publishedBinairo()
{
    return binairoOf({".....11..1", "...0.0...1", "........0.", ".......1.1", "..01..0...", "0.0.1.1...",
                      "........00", ".........1", "11......0.", "........0."});
}

QStringList cellsCosting(const BinaryHints &hints, int cost, int bin)
{
    QStringList names;
    for (const BinaryHint &hint : hints.cells) {
        if (hint.cost() == cost && hint.bin == bin)
            names.append(QString::fromStdString(hint.spot.name()));
    }
    return names;
}

BinaryOracle::Names namesIn(const std::vector<BinaryRule> &rules)
{
    BinaryOracle::Names names(rules.size());
    std::ranges::transform(rules, names.begin(), &BinaryRule::name);
    return names;
}

BitGrid withWrongValue(const BinaryPosition &position, Spot spot)
{
    BitGrid board = position.board;
    board[spot] = opposite(*position.solution[spot]);
    return board;
}

/// Every position along the solutions of small puzzles of both kinds.
std::vector<BinaryPosition> smallPositions(int seeds)
{
    std::vector<BinaryPosition> positions;
    for (int seed = 0; seed < 2 * seeds; ++seed) {
        const PuzzleKind kind = seed < seeds ? PuzzleKind::Binairo : PuzzleKind::Aquarium;
        BinaryPosition position =
            startOf(generatePuzzle({kind, 6, seed % 2 == 0 ? Grade::Hard : Grade::Medium}, seed).value());
        while (position.board != position.solution) {
            positions.push_back(position);
            const BinaryHint hint = findHints(position).cells.at(0);
            position.board[hint.spot] = hint.value;
        }
    }
    return positions;
}

bool isTrueAndMinimal(const BinaryOracle &oracle, const BinaryPosition &position, const BinaryHint &hint)
{
    const BitGrid board = withWrongValue(position, hint.spot);
    for (int index = 0; index < hint.cost(); ++index) {
        BinaryOracle::Names fewer = namesIn(hint.proof);
        fewer.erase(fewer.begin() + index);
        if (!oracle.canAllHold(board, fewer))
            return false;
    }
    return hint.value == position.solution[hint.spot] && !oracle.canAllHold(board, namesIn(hint.proof));
}

/// Whether each line follows by its own rule from the lines that it lies within.
bool isValid(const BinaryOracle &oracle, const BitGrid &start, const std::vector<BinaryReason> &argument)
{
    std::vector<BitGrid> boards{start};
    for (const BinaryReason &line : argument) {
        if (line.kind == Step::Suppose) {
            boards.resize(line.depth + 1);
            boards.push_back(boards.back());
        } else {
            BitGrid denied = boards.back();
            if (line.kind == Step::IsTrue)
                denied[line.spot] = opposite(line.value);
            if (oracle.canAllHold(denied, {line.by.value().name()}))
                return false;
        }
        boards.back()[line.spot] = line.value;
    }
    return argument.front().kind == Step::Suppose && argument.back().kind == Step::Contradiction;
}

/// The true cost of each blank cell, where that is exact.
std::map<Spot, int> exactCosts(const BinaryPosition &position)
{
    const BinaryOracle oracle(position.puzzle);
    std::map<Spot, int> costs;
    std::set<int> present;
    for (int cost = 1; cost <= 3 && present.size() < 2; ++cost) {
        for (const Spot spot : spotsWithin(6)) {
            if (!position.board[spot] && !costs.contains(spot)
                && oracle.someRulesFail(withWrongValue(position, spot), cost, position.solution)) {
                costs[spot] = cost;
                present.insert(cost);
            }
        }
    }
    return costs;
}

} // namespace

class BinaryHintsTest : public QObject
{
    Q_OBJECT

private slots:
    void workedSmallBinairo()
    {
        const BinaryHints hints = findHints(startOf(smallBinairo()));
        QCOMPARE(cellsCosting(hints, 1, 0).join(u' '), "r1c4 r4c4");
        QCOMPARE(cellsCosting(hints, 2, 1).join(u' '), "r3c2 r3c5 r4c3");
        QCOMPARE(hints.cells.size(), 5U);
        QCOMPARE(namesIn(hints.cells.front().proof), BinaryOracle::Names{"run col 4 1 0"});
    }

    void workedLargeBinairo()
    {
        BinaryPosition position = startOf(publishedBinairo());
        const BinaryHints hints = findHints(position);
        QCOMPARE(cellsCosting(hints, 1, 0).size(), 12);
        QCOMPARE(cellsCosting(hints, 2, 1).size(), 8);
        QVERIFY(std::ranges::max(followHints(position)) <= 8);
        QVERIFY(position.board == position.solution);
    }

    void workedAquarium()
    {
        const BinaryHints hints = findHints(startOf(smallAquarium()));
        QCOMPARE(cellsCosting(hints, 2, 0).size(), 23);
    }

    void everyHintIsTrueAndMinimalAndWellArgued()
    {
        std::set<BinaryRule::Kind> kinds;
        int largest = 0;
        for (const BinaryPosition &position : smallPositions(4)) {
            const BinaryOracle oracle(position.puzzle);
            for (const BinaryHint &hint : findHints(position).cells) {
                QVERIFY(isTrueAndMinimal(oracle, position, hint));
                QVERIFY(isValid(oracle, position.board, hint.argument));
                largest = std::max(largest, hint.cost());
                for (const BinaryRule &rule : hint.proof)
                    kinds.insert(rule.kind);
            }
        }
        QCOMPARE(kinds.size(), 7U);
        QVERIFY(largest > 5);
    }

    void costsUpToThreeAreExact()
    {
        std::set<std::pair<PuzzleKind, int>> seen;
        for (const BinaryPosition &position : smallPositions(2)) {
            std::map<Spot, int> costs;
            for (const BinaryHint &hint : findHints(position).cells) {
                if (hint.cost() <= 3) {
                    costs[hint.spot] = hint.cost();
                    seen.emplace(kindOf(position.puzzle), hint.cost());
                }
            }
            QVERIFY(costs == exactCosts(position));
        }
        QCOMPARE(seen.size(), 6U);
    }

    void wrongEntriesLeaveNoHints()
    {
        BinaryPosition position = startOf(smallAquarium());
        position.board = withWrongValue(position, {2, 3});
        const BinaryHints hints = findHints(position);
        QVERIFY(hints.cells.empty() && hints.wrong == (SpotSet{Spot(2, 3)}));
    }

    void theFirstBinComesEarlyAndTheSearchCanBeStopped()
    {
        std::stop_source stop;
        BinaryHints first;
        const BinaryHints rest =
            findHints(startOf(smallBinairo()), stop.get_token(), [&](const BinaryHints &hints) {
                first = hints;
                stop.request_stop();
            });
        QCOMPARE(cellsCosting(first, 1, 0).join(u' '), "r1c4 r4c4");
        QVERIFY(rest.cells.empty());
    }

    void whatFollowsAtOnceIsWhatCostsOne()
    {
        BinaryPosition position = startOf(smallBinairo());
        for (const Spot spot : spotsWithin(6)) {
            for (const Bit value : {Bit::Zero, Bit::One}) {
                QCOMPARE(!position.board[spot] && followsAtOnce(position.puzzle, position.board, spot, value),
                         value == Bit::One && (spot == Spot(0, 3) || spot == Spot(3, 3)));
            }
        }
        // The top row has room for one cell of water, so this entry is wrong.
        BitGrid board;
        board[Spot(0, 0)] = Bit::One;
        QVERIFY(followsAtOnce(smallAquarium(), board, {1, 0}, Bit::One));
        QVERIFY(!followsAtOnce(smallAquarium(), board, {2, 0}, Bit::One));
    }

    void rulesKnowTheirCells()
    {
        using enum BinaryRule::Kind;
        QVERIFY((BinaryRule{.kind = Water, .spot = {1, 1}}.spotsIn(smallAquarium()))
                == (SpotSet{Spot(1, 0), Spot(1, 1), Spot(2, 1)}));
        QVERIFY((BinaryRule{.kind = Air, .spot = {1, 1}}.spotsIn(smallAquarium()))
                == (SpotSet{Spot(0, 1), Spot(1, 0), Spot(1, 1)}));
        QCOMPARE((BinaryRule{Distinct, {Line::Kind::Row, 1}, 4}.spotsIn(smallBinairo()).size()), 12);
    }

    void gradingFollowsTheHints()
    {
        for (const BinaryPuzzle &puzzle : {BinaryPuzzle(publishedBinairo()), BinaryPuzzle(smallAquarium())}) {
            BinaryPosition position = startOf(puzzle);
            std::vector<int> costs = followHints(position);
            const BinaryGrading grading = gradePuzzle(puzzle);
            QCOMPARE(grading.simpleSteps, static_cast<int>(std::erase(costs, 1)));
            QCOMPARE(grading.complexSteps, costs);
        }
    }
};

QTEST_GUILESS_MAIN(BinaryHintsTest)
#include "binary_hints_test.moc"
