#include "core/deduction/exact_search.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/grading.h"
#include "tests/support/fixtures.h"
#include "tests/support/hint_walk.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr const char *withSingles =
    "86415....2..79....7.968....936827145128549...5473162983.1465782472938516685271439";
constexpr const char *withoutSingles =
    "1.4.9..68956.18.34..84.695151.....868..6...1264..8..97781923645495.6.823.6.854179";
/// Arto Inkala's puzzle of 2012, which no chain without cases can start.
constexpr const char *notorious =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

Position marked(const char *line, std::initializer_list<std::pair<const char *, std::string_view>> marks = {})
{
    Position position = positionOf(gridOf(line));
    for (const auto &[cell, digits] : marks) {
        for (const char digit : digits)
            position.marks[cellNamed(cell)].insert(Digit(digit - '0'));
    }
    return position;
}

QString bin(const HintGrid &hints, int number)
{
    QStringList names;
    for (const CellHint &hint : hints.cells) {
        if (hint.bin == number)
            names.append(QString::fromStdString(hint.candidate.cell.name()));
    }
    return names.join(u' ');
}

QStringList proofOf(const CellHint &hint)
{
    QStringList names;
    for (const SudokuRule &rule : hint.proof)
        names.append(QString::fromStdString(rule.name()));
    return names;
}

bool fills(const HintGrid &hints, const char *cell, int digit)
{
    const CellHint *hint = hints.find(cellNamed(cell));
    return hint && hint->bin == 0 && hint->single && hint->candidate.digit == Digit(digit);
}

} // namespace

class HintsTest : public QObject
{
    Q_OBJECT

private slots:
    void singlesAreShadedByHowVisibleTheyAre()
    {
        const HintGrid hints = findHints(marked(withSingles));
        QCOMPARE(bin(hints, 0), "r1c7 r2c3 r2c7 r7c2");
        QCOMPARE(bin(hints, 1), "r3c7");
        QVERIFY(fills(findHints(marked(withSingles, {{"r3c7", "3"}})), "r3c7", 3));
    }

    void eliminationsAreShadedByCost()
    {
        const HintGrid hints = findHints(marked(withoutSingles));
        QCOMPARE(bin(hints, 0), "r1c2 r3c2 r4c3 r5c3");
        QCOMPARE(hints.cells.front().cost(), 2);
        QCOMPARE(hints.cells.front().techniqueId(), "hidden pair");
        const CellHint &pointing = *hints.find(cellNamed("r9c3"));
        QVERIFY(pointing.bin == 1 && !pointing.single && pointing.candidate.digit == Digit(2));
        QCOMPARE(proofOf(pointing), (QStringList{"has box 4 2", "differ r4c3 r9c3 2", "differ r6c3 r9c3 2"}));
        QCOMPARE(pointing.techniqueId(), "pointing pair");
    }

    void provableMarksAreCredited()
    {
        QVERIFY(fills(findHints(marked(withoutSingles, {{"r9c3", "3"}})), "r9c3", 3));
        QVERIFY(fills(findHints(marked(withoutSingles, {{"r4c3", "79"}, {"r5c3", "79"}})), "r6c3", 2));
    }

    void wrongMarksChangeNothing()
    {
        const HintGrid plain = findHints(marked(withoutSingles));
        const HintGrid misled = findHints(marked(withoutSingles, {{"r9c3", "2"}}));
        QCOMPARE(bin(misled, 0), bin(plain, 0));
        QCOMPARE(bin(misled, 1), bin(plain, 1));
    }

    void pairCostsThree()
    {
        const Position position =
            marked("..7.....88...975....318597..8..167343...7.68.76.83.12..387.14....9.68...1.....8..");
        const SudokuModel model(Candidates(position.grid), position.solution);
        const deduction::Literal nine = literalOf({cellNamed("r9c9"), Digit(9)});
        deduction::ExactSearch search(model.problem());
        QVERIFY(!search.prove(nine, 2));
        const Step step = model.namedLike({nine, search.prove(nine, 3).value()}).value().first;

        QCOMPARE(step.cells, (CellSet{cellNamed("r5c9"), cellNamed("r6c9")}));
    }

    void luckyMarksAreCreditedOnlyOnceAHintHasProvedThem()
    {
        Position position = marked(notorious);
        const Cell cell = position.grid.emptyCells().first();
        position.marks[cell] = {*position.solution.at(cell)};
        QCOMPARE(findHints(position).candidates.in(cell), Candidates(position.grid).in(cell));
        position.proved[cell] = DigitSet::all();
        QCOMPARE(findHints(position).candidates.in(cell), position.marks[cell]);
    }

    void wrongEntryLeavesNoHint()
    {
        Position position = marked(withoutSingles);
        position.grid.set(cellNamed("r9c3"), Digit(2));
        QCOMPARE(findHints(position).wrong, CellSet{cellNamed("r9c3")});
        QVERIFY(findHints(position).cells.empty() && !findNextDigit(position));
    }

    void noMarksProduceAFalseHint()
    {
        Random random(4);
        for (int round = 0; round < 40; ++round) {
            Position position = positionOf(generatePuzzle({Grade::Hard, {}}, round % 8).value());
            for (HintGrid hints = findHints(position); hints.cells.front().single;
                 hints = findHints(position))
                followHint(position, hints);
            for (const Cell cell : CellSet::all()) {
                position.marks[cell] =
                    DigitSet::fromBits(random.chance(50) ? static_cast<unsigned>(random.next()) : 0);
                position.proved[cell] =
                    DigitSet::fromBits(random.chance(3) ? static_cast<unsigned>(random.next()) : 0);
            }
            const HintGrid hints = findHints(position);
            QVERIFY(!hints.cells.empty());
            for (const CellHint &hint : hints.cells)
                QCOMPARE(position.solution.at(hint.candidate.cell) == hint.candidate.digit,
                         hint.single.has_value());
        }
    }

    void nextDigitListsOnlyWhatLedToIt()
    {
        const NextDigit next = findNextDigit(marked(withoutSingles)).value();
        QCOMPARE(marked(withoutSingles).solution.at(next.fill.candidate.cell), next.fill.candidate.digit);
        QVERIFY(!next.eliminations.empty() && next.eliminations.size() <= 2);
        QVERIFY(findNextDigit(marked(withSingles))->eliminations.empty());
    }

    void hardestPuzzleHasAFirstStep()
    {
        const Position position = marked(notorious);
        const CellHint first = findHints(position).cells.at(0);
        QVERIFY(first.cost() > creditedCost
                && position.solution.at(first.candidate.cell) != first.candidate.digit);
        QCOMPARE(first.argument.back().kind, deduction::Inference::Kind::Contradiction);
    }

    void firstShadeComesEarlyAndStoppingGivesNothing()
    {
        QString early;
        std::stop_source source;
        const HintGrid hints =
            findHints(marked(withoutSingles), source.get_token(), [&](const HintGrid &first) {
                early = bin(first, 0);
                source.request_stop();
            });
        QCOMPARE(early, "r1c2 r3c2 r4c3 r5c3");
        QVERIFY(hints.cells.empty());
    }

    void scoreRisesWithTheGrade()
    {
        double previous = 0;
        for (int grade = 0; grade < gradeCount; ++grade) {
            const Grid clues = generatePuzzle({static_cast<Grade>(grade), {}}, 3).value();
            const Grading grading = gradePuzzle(clues);
            QVERIFY(grading.score > std::exchange(previous, grading.score));
            QCOMPARE(grading.simpleSteps, clues.emptyCells().size());
            QCOMPARE(grading.complexSteps.empty(), grading.techniques.grade <= Grade::Easy);
        }
    }
};

QTEST_GUILESS_MAIN(HintsTest)
#include "hints_test.moc"
