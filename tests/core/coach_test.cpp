#include "core/learn/coach.h"
#include "core/learn/needs.h"
#include "core/match/review.h"
#include "core/people/effort.h"
#include "core/people/outlook.h"
#include "core/people/pace.h"
#include "core/practice/practice_searches.h"
#include "core/sudoku/drill.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/guidance.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <cmath>

using namespace sudoduel;
using namespace sudoduel::test;
using std::chrono::days;

namespace {

constexpr Day firstDay = std::chrono::year(2027) / 3 / 1;

/// Takes the steps that the hints would, and looks for each digit for a random time.
struct ModelPlayer
{
    Pace pace = ordinaryPace;
    /// Where this is the way on, the player asks for a hint, or else stalls.
    std::optional<Topic> weakness;
    bool takesHints = false;

    std::vector<DigitSearch> play(const Grid &clues, Random &random) const
    {
        std::vector<DigitSearch> searches;
        DigitSearch search{clues};
        bool isStuck = false;
        for (const CellHint &hint : guideThrough(clues)) {
            if (!hint.single) {
                isStuck = isStuck || (hint.step && weakness == hint.step->technique);
                search.length += atPace(10s, pace);
                continue;
            }
            isStuck = isStuck || weakness == topicOf(hint.single->kind);
            const Effort effort =
                effortOfStep(search.grid.emptyCells().size(),
                             std::max(easeInBox, totalEase(Outlook(search.grid).openings())));
            const double luck = -std::log(random.between(1, 1000) / 1000.0);
            search.length +=
                atPace(effort.entering + std::chrono::round<Millis>(effort.looking * luck), pace);
            search.length += isStuck && !takesHints ? atPace(4min, pace) : 0ms;
            search.tookHint = std::exchange(isStuck, false) && takesHints;
            search.found = hint.candidate.cell;
            searches.push_back(search);
            search = {search.grid};
            search.grid.set(hint.candidate.cell, hint.candidate.digit);
        }
        return searches;
    }
};

Need needOf(Topic topic, const std::vector<Need> &needs)
{
    const auto need = std::ranges::find(needs, topic, &Need::topic);
    return need == needs.end() ? Need{topic} : *need;
}

void playRound(LearningProgress &progress, Topic topic, bool isRight, Day day)
{
    while (progress.answerDrill(topic, isRight, day) == DrillRound::GoesOn) {
    }
}

/// A practice game of the example.
struct History
{
    void write(Millis at, Cell cell, const CellNotes &notes)
    {
        moves.push_back({at, practice::Edit{{{cell, notes}}}});
    }
    void fill(Millis at, Cell cell) { write(at, cell, {rightMove(cell).digit}); }
    std::vector<DigitSearch> searches() const { return searchesOf(gridOf(exampleLine), moves); }

    std::vector<PracticeMove> moves;
};

const Cell firstCell = cellNamed("r1c2");
const Cell secondCell = cellNamed("r1c3");

} // namespace

class CoachTest : public QObject
{
    Q_OBJECT

private slots:
    void aPracticeSearchLeavesOutTheWritingOfMarks()
    {
        History history;
        history.write(10s, secondCell, {.centre = {Digit(6)}});
        history.fill(30s, firstCell);
        history.moves.push_back({35s, practice::Hinted{}});
        history.fill(41s, secondCell);
        history.moves.push_back({50s, practice::Wait{}});
        const std::vector<DigitSearch> searches = history.searches();
        QCOMPARE(searches.size(), 3U);
        QVERIFY(searches[0].found == firstCell && searches[0].length == 28s && !searches[0].tookHint);
        QVERIFY(searches[1].found == secondCell && searches[1].length == 11s && searches[1].tookHint);
        QVERIFY(searches[1].grid.isFilled(firstCell) && !searches[1].grid.isFilled(secondCell));
        QVERIFY(!searches[2].found && searches[2].length == 9s && !searches[2].tookHint);
    }

    void aCellIsFoundOnceAndOnlyOnASoundBoard()
    {
        History history;
        history.fill(5s, firstCell);
        history.moves.push_back({6s, practice::Travel{-1}});
        history.fill(7s, firstCell);
        history.write(8s, cellNamed("r9c9"), {Digit(1)});
        history.fill(90s, secondCell);
        QCOMPARE(history.searches().size(), 1U);
    }

    void aDuelsSearchLeavesOutAFreeze()
    {
        const Replay replay{exampleSetup(),
                            {{4s, 4s, red, rightMove(firstCell)},
                             {5s, 5s, red, wrongMove(secondCell)},
                             {40s, 40s, red, rightMove(secondCell)},
                             {50s, 50s, blue, action::Resign{}}}};
        const Period freeze = Match::after(replay).state().seats[red].effects.freeze;
        QVERIFY(freeze.until > freeze.since);
        const std::vector<DigitSearch> searches = searchesOf(replay, red);
        QCOMPARE(searches.size(), 3U);
        QVERIFY(searches[0].found == firstCell && searches[0].length == 4s);
        QCOMPARE(searches[1].length, 36s - (freeze.until - freeze.since));
        QVERIFY(!searches[2].found && searches[2].length == 10s);
    }

    void singlesAreCountedOnceEach()
    {
        Random random(1);
        int moves = 0;
        for (const Need &need : needsOf(ModelPlayer().play(gridOf(exampleLine), random))) {
            QVERIFY(need.topic.basic() && need.hints == 0);
            moves += need.moves;
        }
        QCOMPARE(moves, 43);
    }

    void aStallIsBlamedOnTheEasiestWayOn()
    {
        const Grid grid = gridOf(exampleLine);
        const std::vector<Single> singles = findSingles(Candidates(grid));
        const auto [easiest, hardest] = std::ranges::minmax(singles, {}, &Single::kind);
        QVERIFY(easiest.kind != hardest.kind);
        const std::vector<Need> needs =
            needsOf(std::array{DigitSearch{grid, hardest.candidate.cell, 1h, true}});
        const Need blamed = needOf(topicOf(easiest.kind), needs);
        QVERIFY(blamed.moves == 0 && blamed.hints == 1 && blamed.lost > 110s && blamed.lost <= 2min);
        QCOMPARE(needOf(topicOf(hardest.kind), needs), (Need{topicOf(hardest.kind), 1}));
    }

    void aGuessNeedsNothing()
    {
        const Grid clues =
            gridOf(".6.4...3.9.7........1.83.....53.4..1..3...6..7..6.24.....14.5........2.4.8...5.9.");
        const std::vector<Need> needs =
            needsOf(std::array{DigitSearch{clues, Candidates(clues).cellsWith(5).first(), 1s}});
        QVERIFY(!findSingles(Candidates(clues)).empty());
        QCOMPARE(needs, std::vector<Need>());
    }

    void aStoppedSearchGivesNothing()
    {
        std::stop_source stop;
        stop.request_stop();
        Random random(1);
        QVERIFY(needsOf(ModelPlayer().play(gridOf(exampleLine), random), true, stop.get_token()).empty());
    }

    void offersWhatAPlayerIsWeakAt_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<bool>("takesHints");
        using enum Technique;
        for (const Topic topic : std::initializer_list<Topic>{Basic::HiddenInLine, Basic::NakedSingle,
                                                              Pointing, NakedPair, XWing, XyWing, XyChain}) {
            QTest::addRow("%s, hints", topic.id().data()) << topic.index() << true;
            QTest::addRow("%s, stalls", topic.id().data()) << topic.index() << false;
        }
    }

    void offersWhatAPlayerIsWeakAt()
    {
        QFETCH(int, index);
        QFETCH(bool, takesHints);
        const Topic topic = Topic::fromIndex(index);
        Random random(index);
        LearningProgress progress;
        int moves = 0;
        for (int game = 0; game < 4; ++game) {
            const Grid clues = topic.technique() ? puzzleNeeding(*topic.technique(), game)
                                                 : *generatePuzzle({Grade::Medium, {}}, game);
            const std::vector<Need> needs = needsOf(ModelPlayer{6s, topic, takesHints}.play(clues, random));
            progress.noticeGame(needs, firstDay);
            moves += needOf(topic, needs).moves;
        }
        QVERIFY(moves > 0);
        const std::optional<DrillOffer> offer = drillToOffer(progress, firstDay);
        QVERIFY(offer && offer->reason == DrillOffer::Reason::Trouble);
        QCOMPARE(offer->topic.id(), topic.id());
    }

    void seldomBothersAPlayerWithNoWeakness()
    {
        int offers = 0;
        for (const Pace pace : {2s, 4s, 8s}) {
            Random random(pace.count());
            LearningProgress progress;
            for (int game = 0; game < 30; ++game) {
                const Grid clues = *generatePuzzle({game % 3 == 0 ? Grade::Medium : Grade::Easy, {}}, game);
                progress.noticeGame(needsOf(ModelPlayer{pace}.play(clues, random)), firstDay);
                offers += drillToOffer(progress, firstDay) ? 1 : 0;
            }
        }
        QVERIFY2(offers <= 13, qPrintable(QString::number(offers)));
    }

    void aPassedDrillComesBackAfterGrowingGaps()
    {
        LearningProgress progress;
        progress.noticeGame(std::array{Need{Technique::XWing, 1, 1}}, firstDay);
        std::vector<int> offeredOn;
        for (int day = 0; day < 1000; ++day) {
            if (const std::optional<DrillOffer> offer = drillToOffer(progress, firstDay + days(day))) {
                QCOMPARE(offer->reason,
                         day == 0 ? DrillOffer::Reason::Trouble : DrillOffer::Reason::Refresher);
                offeredOn.push_back(day);
                // The second round is before its time.
                playRound(progress, offer->topic, true, firstDay + days(day));
                playRound(progress, offer->topic, true, firstDay + days(day));
            }
        }
        QCOMPARE(offeredOn, (std::vector{0, 2, 7, 19, 49, 124}));
        QVERIFY(progress.of(Technique::XWing).isMastered());
    }

    void aFailedDrillComesBackTheNextDay()
    {
        LearningProgress progress;
        playRound(progress, Technique::Kite, true, firstDay);
        playRound(progress, Technique::Kite, false, firstDay + days(2));
        QVERIFY(!drillToOffer(progress, firstDay + days(2)));
        QCOMPARE(drillToOffer(progress, firstDay + days(3)),
                 (DrillOffer{Technique::Kite, DrillOffer::Reason::Retry}));
    }

    void aWrongAnswerEndsTheRun()
    {
        LearningProgress progress;
        for (const bool isRight : {true, true, false, true, true})
            QCOMPARE(progress.answerDrill(Technique::Kite, isRight, firstDay), DrillRound::GoesOn);
        QCOMPARE(progress.answerDrill(Technique::Kite, true, firstDay), DrillRound::Passed);
    }

    void freshTroubleBringsADrillForward()
    {
        LearningProgress progress;
        progress.set(Technique::XWing, {.streak = 4, .due = firstDay + days(30)});
        progress.noticeGame(std::array{Need{Technique::XWing, 1, 1}}, firstDay);
        QVERIFY(!drillToOffer(progress, firstDay));
        QCOMPARE(drillToOffer(progress, firstDay + days(1)), DrillOffer{Technique::XWing});
    }

    void theEasierOfTwoTroublesComesFirstAndOldTroubleFades()
    {
        LearningProgress progress;
        progress.noticeGame(std::array{Need{Basic::NakedSingle, 1, 1}, Need{Technique::Pointing, 2, 2},
                                       Need{Technique::XyChain, 3, 3}},
                            firstDay);
        QCOMPARE(drillToOffer(progress, firstDay), DrillOffer{Technique::Pointing});
        for (int game = 0; game < 4; ++game)
            progress.noticeGame(std::array{Need{Basic::LastCell, 20}}, firstDay);
        QVERIFY(!drillToOffer(progress, firstDay));
    }

    void aDateFromAWrongClockHoldsNothingUp()
    {
        LearningProgress progress;
        playRound(progress, Technique::XWing, true, firstDay + days(5000));
        QVERIFY(drillToOffer(progress, firstDay));
        playRound(progress, Technique::XWing, true, firstDay);
        QCOMPARE(progress.of(Technique::XWing).due, firstDay + gapsAfterPasses[1]);
    }
};

QTEST_GUILESS_MAIN(CoachTest)
#include "coach_test.moc"
