#include "core/ranking/match_queue.h"
#include "core/ranking/pace_rule.h"
#include "core/ranking/rating.h"
#include "core/ranking/team_split.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

std::vector<WaiterId> ids(std::initializer_list<int> numbers)
{
    std::vector<WaiterId> list;
    for (const int number : numbers)
        list.push_back(static_cast<WaiterId>(number));
    return list;
}

/// Red places `cells` digits, the last of them `span` after the first, all stamped together.
Replay burst(int cells, Millis span)
{
    Replay replay{exampleSetup(), {}};
    for (CellSet empty = gridOf(exampleLine).emptyCells(); std::ssize(replay.commands) < cells;
         empty = empty.withoutFirst())
        replay.commands.push_back(
            {60s, span * std::ssize(replay.commands) / (cells - 1), red, rightMove(empty.first())});
    return replay;
}

} // namespace

class RankingTest : public QObject
{
    Q_OBJECT

private slots:
    void glickmansExample()
    {
        const Rating after =
            afterPeriod({1500, 200, 0.06}, std::array{RatedGame{{1400, 30}, 1}, RatedGame{{1550, 100}, 0},
                                                      RatedGame{{1700, 300}, 0}});
        // His figures were worked with four decimal places at each step.
        QVERIFY(std::abs(after.value - 1464.06) < 0.01);
        QVERIFY(std::abs(after.deviation - 151.52) < 0.01);
        QVERIFY(std::abs(after.volatility - 0.05999) < 0.00001);
    }

    void newcomersFirstWinAndDraw()
    {
        QCOMPARE(qRound(afterPeriod({}, std::array{RatedGame{{}, 1}}).value), 1662);
        QCOMPARE(afterPeriod({}, std::array{RatedGame{{}, 0.5}}).value, 1500.0);
        QCOMPARE(meanOf(std::array{Rating{1400, 100}, Rating{1700, 200}}).value, 1550.0);
    }

    void sixPlayersNeedAReachOfTwo()
    {
        MatchQueue queue(6);
        int id = 0;
        double rating = 1050;
        for (const int count : {50, 12, 2, 2, 2, 1, 4, 2, 2, 1}) {
            for (int player = 0; player < count; ++player)
                queue.add(static_cast<WaiterId>(++id), rating, rating == 1450 ? 0s : 1500ms);
            rating += 100;
        }
        QCOMPARE(queue.reachNeeded(1450), 2);
        // Its two are the longest waiters; the four who came next within reach are from the bands below.
        QCOMPARE(queue.takeGroup(2s), ids({67, 68, 63, 64, 65, 66}));
    }

    void reachGrowsOneBandASecond()
    {
        MatchQueue queue(2);
        queue.add(WaiterId{1}, 1599, 10s);
        QCOMPARE(queue.nextGroupAt(), std::nullopt);
        queue.add(WaiterId{2}, 1800, 11s);
        QCOMPARE(queue.nextGroupAt(), 13s);
        QVERIFY(queue.takeGroup(12999ms).empty());
        QCOMPARE(queue.takeGroup(13s), ids({1, 2}));
        QCOMPARE(queue.size(), 0);
    }

    void reachesOnlyAsFarAsNeeded()
    {
        MatchQueue queue(2);
        queue.add(WaiterId{1}, 1500, 0s);
        queue.add(WaiterId{2}, 1900, 1s);
        queue.add(WaiterId{3}, 1600, 2s);
        queue.add(WaiterId{4}, 1400, 3s);
        queue.add(WaiterId{5}, 1500, 4s);
        queue.remove(WaiterId{5});
        QCOMPARE(queue.takeGroup(60s), ids({1, 3}));
    }

    void teamsHaveTheClosestSums()
    {
        QCOMPARE(splitIntoTeams(std::array<double, 6>{432, 324, 545, 406, 564, 468}),
                 (std::vector{0, 1, 0, 0, 1, 1}));
        QCOMPARE(splitIntoTeams(std::array<double, 2>{1, 2}), (std::vector{0, 1}));
    }

    void paceRuleIsFifteenCellsInFourSeconds()
    {
        QVERIFY(breaksPaceRule(burst(15, 4s), red));
        QVERIFY(!breaksPaceRule(burst(15, 4001ms), red));
        QVERIFY(!breaksPaceRule(burst(14, 1s), red));
        QVERIFY(!breaksPaceRule(burst(15, 1s), blue));
        Replay declared = burst(15, 1s);
        declared.setup.seats[red].bot = true;
        QVERIFY(!breaksPaceRule(declared, red));
    }
};

QTEST_GUILESS_MAIN(RankingTest)
#include "ranking_test.moc"
