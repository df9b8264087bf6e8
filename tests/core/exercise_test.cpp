#include "core/learn/attempt.h"
#include "core/sudoku/solver.h"

#include <QTest>

using namespace sudoduel;

namespace {

using Kind = DrillAnswer::Kind;

std::vector<Candidate> candidatesOf(const Exercise &exercise)
{
    std::vector<Candidate> all;
    for (const Cell cell : exercise.grid.emptyCells()) {
        for (const Digit digit : exercise.candidates.in(cell))
            all.push_back({cell, digit});
    }
    return all;
}

bool isTrue(const Exercise &exercise, Candidate candidate)
{
    return exercise.solution.at(candidate.cell) == candidate.digit;
}

Candidate moveThatIs(Kind kind, const Exercise &exercise)
{
    for (const Cell cell : CellSet::all()) {
        for (const Digit digit : DigitSet::all()) {
            if (judge(exercise, {cell, digit}).kind == kind)
                return {cell, digit};
        }
    }
    qFatal("The exercise has no such move");
}

} // namespace

class ExerciseTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTopicIsTaughtOnceAndHasAnId()
    {
        QCOMPARE(std::ssize(topicsInOrder()), Topic::count);
        for (int index = 0; index < Topic::count; ++index) {
            const Topic topic = Topic::fromIndex(index);
            QCOMPARE(std::ranges::count(topicsInOrder(), topic), 1);
            QVERIFY(Topic::fromId(topic.id()) == topic);
        }
        QVERIFY(!Topic::fromId("guessing"));
    }

    void lessonsComeAfterThoseThatTheyBuildOn()
    {
        using enum Technique;
        QCOMPARE(placeOf(Basic::Rules), 0);
        const std::vector<std::pair<Topic, Topic>> needs{
            {Pointing, Basic::PencilMarks},
            {BoxLine, Pointing},
            {Basic::Links, XWing},
            {Skyscraper, Basic::Links},
            {Kite, Basic::Links},
            {WWing, Basic::Links},
            {EmptyRectangle, Basic::Links},
            {SimpleColouring, Basic::Links},
            {TurbotFish, Kite},
            {TurbotFish, Skyscraper},
            {Swordfish, XWing},
            {Jellyfish, Swordfish},
            {SashimiXWing, FinnedXWing},
            {FinnedSwordfish, Swordfish},
            {FinnedJellyfish, Jellyfish},
            {XyzWing, XyWing},
            {HiddenRectangle, UniqueRectangle},
            {MultiColouring, SimpleColouring},
            {AlternatingChain, XChain},
            {AlsXyWing, AlsXz},
        };
        for (const auto &[later, earlier] : needs)
            QVERIFY2(placeOf(later) > placeOf(earlier), later.id().data());
    }

    void everyTopicHasASoundExercise_data()
    {
        QTest::addColumn<int>("index");
        for (const Topic topic : topicsInOrder())
            QTest::newRow(topic.id().data()) << topic.index();
    }

    void everyTopicHasASoundExercise()
    {
        QFETCH(const int, index);
        const Topic topic = Topic::fromIndex(index);
        const bool strikes = answerKindOf(topic) == AnswerKind::StrikeCandidate;
        for (std::uint64_t seed = 0; seed < (topic.basic() ? 20 : 2); ++seed) {
            const Exercise exercise = exerciseFor(topic, seed);
            QVERIFY(uniqueSolution(exercise.grid) == exercise.solution);
            QVERIFY(!exercise.answers.empty());
            for (const Candidate answer : exercise.answers) {
                QVERIFY(exercise.candidates.in(answer.cell).contains(answer.digit));
                QVERIFY(topic == Basic::Rules || isTrue(exercise, answer) != strikes);
                QVERIFY(judge(exercise, answer).isRight());
                QCOMPARE(judge(exercise, answer).use.has_value(), !exercise.uses.empty());
            }
        }
    }

    void aLessonsFishLiesInRows()
    {
        for (const Technique fish : {Technique::XWing, Technique::Swordfish, Technique::SashimiJellyfish})
            QCOMPARE(exampleFor(fish).uses.front().step->units.first().kind(), UnitKind::Row);
    }

    void aSeedFixesTheExercise()
    {
        QVERIFY(exerciseFor(Basic::HiddenInBox, 5).grid == exerciseFor(Basic::HiddenInBox, 5).grid);
        QVERIFY(exerciseFor(Basic::HiddenInBox, 5).grid != exerciseFor(Basic::HiddenInBox, 6).grid);
    }

    void aSingleIsTheEasiestWayOnInItsExercise()
    {
        using enum SingleKind;
        for (const SingleKind kind : {LastInUnit, HiddenInBox, HiddenInLine, Naked}) {
            const Exercise exercise = exerciseFor(topicOf(kind), 3);
            for (const Single &single : findSingles(Candidates(exercise.grid))) {
                QVERIFY(single.kind >= kind);
                QCOMPARE(judge(exercise, single.candidate).kind,
                         single.kind == kind ? Kind::Right : Kind::OtherSingle);
            }
        }
    }

    void aWrongDigitGetsItsReason()
    {
        const Exercise exercise = exerciseFor(Basic::HiddenInBox, 3);
        const Candidate clashing = moveThatIs(Kind::Clashes, exercise);
        const Cell holder = judge(exercise, clashing).clash.value();
        QVERIFY(peersOf(clashing.cell).contains(holder) && exercise.grid.at(holder) == clashing.digit);
        QVERIFY(!isTrue(exercise, moveThatIs(Kind::WrongDigit, exercise)));
        QVERIFY(isTrue(exercise, moveThatIs(Kind::Guessed, exercise)));
        QVERIFY(exercise.grid.isFilled(moveThatIs(Kind::NothingThere, exercise).cell));
    }

    void theRulesTakeAnyDigitThatBreaksNone()
    {
        const Exercise exercise = exerciseFor(Basic::Rules, 2);
        const Cell asked = exercise.subject.value().cell;
        for (const Digit digit : DigitSet::all()) {
            Grid grid = exercise.grid;
            grid.set(asked, digit);
            QCOMPARE(judge(exercise, {asked, digit}).kind, grid.firstClash() ? Kind::Clashes : Kind::Right);
        }
        QVERIFY(moveThatIs(Kind::OtherCell, exercise).cell != asked);
    }

    void theStaleMarksAreThoseThatTheGridRulesOut()
    {
        const Exercise exercise = exerciseFor(Basic::PencilMarks, 4);
        const Candidates fresh(exercise.grid);
        for (const Candidate mark : candidatesOf(exercise))
            QCOMPARE(judge(exercise, mark).isRight(), !fresh.in(mark.cell).contains(mark.digit));
    }

    void aLinksAnswerWasOneOfTwo()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Exercise exercise = exerciseFor(Basic::Links, seed);
            const Candidates before(exercise.grid);
            const Candidate struck = exercise.subject.value();
            for (const CellHint &use : exercise.uses) {
                if (use.candidate.cell == struck.cell)
                    QVERIFY(before.in(struck.cell) == DigitSet({struck.digit, use.candidate.digit}));
                else
                    QVERIFY(before.of(struck.digit, use.single->unit)
                            == CellSet({struck.cell, use.candidate.cell}));
            }
        }
    }

    void anyEliminationOfAnyUseIsRight()
    {
        for (const Technique technique : {Technique::Pointing, Technique::NakedPair, Technique::XWing}) {
            const Exercise exercise = exerciseFor(technique, 7);
            const Steps steps = ruleOf(technique).find(exercise.candidates);
            for (const Candidate move : candidatesOf(exercise)) {
                const DrillAnswer answer = judge(exercise, move);
                if (std::ranges::any_of(steps, [move](const Step &step) { return step.rulesOut(move); }))
                    QVERIFY(answer.isRight() && answer.use->step->rulesOut(move));
                else
                    QCOMPARE(answer.kind, isTrue(exercise, move) ? Kind::StruckTheAnswer : Kind::NotShown);
            }
        }
    }

    void strikingThePatternItselfIsNoticed()
    {
        const Exercise exercise = exerciseFor(Technique::XWing, 7);
        const Step &step = exercise.uses.front().step.value();
        const DrillAnswer answer = judge(exercise, {step.cells.first(), step.digits.first()});
        QVERIFY(answer.isMistake() && answer.isInPattern);
    }

    void theFirstMistakeDecidesAnAttempt()
    {
        const Exercise exercise = exerciseFor(Technique::Pointing, 1);
        Attempt attempt(exercise);
        attempt.answer(moveThatIs(Kind::NothingThere, exercise));
        QVERIFY(!attempt.outcome());
        attempt.answer(moveThatIs(Kind::NotShown, exercise));
        QVERIFY(attempt.outcome() == false && !attempt.isSolved());
        attempt.answer(exercise.answers.back());
        QVERIFY(attempt.outcome() == false && attempt.isSolved());
    }

    void onlyANudgeIsFree()
    {
        Attempt nudged(exerciseFor(Technique::Pointing, 1));
        nudged.revealMore();
        Attempt shown = nudged;
        nudged.answer(nudged.exercise().answers.front());
        nudged.revealMore();
        QVERIFY(nudged.outcome() == true);

        for (const Reveal next : {Reveal::Pattern, Reveal::Reasoning}) {
            shown.revealMore();
            QVERIFY(shown.revealed() == next && shown.outcome() == false && !shown.isSolved());
        }
        shown.revealMore();
        QVERIFY(shown.isSolved() && shown.outcome() == false);
    }
};

QTEST_GUILESS_MAIN(ExerciseTest)
#include "exercise_test.moc"
