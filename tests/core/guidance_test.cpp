#include "core/sudoku/drill.h"
#include "core/sudoku/drill_bank.h"
#include "core/sudoku/easiest_steps.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/guidance.h"
#include "core/sudoku/needed_techniques.h"
#include "core/sudoku/premises.h"
#include "tests/support/fixtures.h"
#include "tests/support/hint_walk.h"
#include "tests/support/sanitized.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Arto Inkala's of 2012, where no technique gives a first digit.
constexpr const char *hardestLine =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

Grid expertPuzzle(int seed)
{
    return generatePuzzle({Grade::Expert, {}}, seed).value();
}

/// The clues' candidates, less about one in `share` of the false ones.
Candidates thinned(const Position &position, int share, Random &random)
{
    Candidates candidates(position.grid);
    for (const Cell cell : candidates.openCells()) {
        for (const Digit digit : candidates.in(cell)-DigitSet{*position.solution.at(cell)}) {
            if (random.below(share) == 0)
                candidates.eliminate(digit, {cell});
        }
    }
    return candidates;
}

bool holds(const ChainLink &link, const Candidates &candidates)
{
    const auto &[from, to, isStrong, unit] = link;
    if (!from.cells.isSubsetOf(candidates.of(from.digit)) || !to.cells.isSubsetOf(candidates.of(to.digit)))
        return false;
    if (!unit)
        return from.cells == to.cells && from.cells.size() == 1 && from.digit != to.digit
               && (!isStrong || candidates.in(from.cells.first()).size() == 2);
    const CellSet places = candidates.of(from.digit, *unit);
    return from.digit == to.digit && !from.cells.intersects(to.cells)
           && (from.cells | to.cells).isSubsetOf(places) && (!isStrong || (from.cells | to.cells) == places);
}

bool isWellFormed(const std::vector<ChainLink> &chain, const Candidates &candidates)
{
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const bool followsOn = index == 0 || chain[index].from == chain[index - 1].to;
        if (!followsOn || chain[index].isStrong != (index % 2 == 0) || !holds(chain[index], candidates))
            return false;
    }
    return chain.empty() || chain.back().isStrong || chain.back().to == chain.front().from;
}

/// Whether the engine reaches each elimination from nothing but the rules within the pattern.
bool engineAgrees(const SudokuModel &model, const CellHint &hint)
{
    const CandidateSet premises = premisesOf(hint);
    return std::ranges::all_of(targetsOf(hint), [&](Candidate target) {
        if (!hint.step)
            return deduction::refutes(model.problem(), literalOf(target), model.idsOf(hint.proof));
        deduction::ConstraintIds rules;
        for (deduction::ConstraintId id = 0; id < std::ssize(model.problem().constraints()); ++id) {
            const SudokuRule &rule = model.rule(id);
            if (rule.unit ? ruleOf(hint.step->technique).basis != StepBasis::Cells
                                && rule.cells().isSubsetOf(premises[rule.digit])
                          : rule.cells().isSubsetOf(hint.step->cells | CellSet{target.cell}))
                rules.push_back(id);
        }
        return deduction::refutes(model.problem(), literalOf(target), rules);
    });
}

bool isSound(const Step &step, const Candidates &candidates, const Grid &solution)
{
    return step.rulesOutAnything() && isWellFormed(step.chain, candidates)
           && std::ranges::all_of(step.targets(), [&](Candidate target) {
                  return candidates.in(target.cell).contains(target.digit)
                         && solution.at(target.cell) != target.digit;
              });
}

/// Whether the techniques below that level give a digit.
bool easierOnesSuffice(Candidates candidates, TechniqueLevel level)
{
    while (findSingles(candidates).empty()) {
        const Steps steps = findEasiestSteps(candidates, true);
        if (steps.empty() || ruleOf(steps.front().technique).level >= level)
            return false;
        for (const Step &step : steps)
            step.applyTo(candidates);
    }
    return true;
}

Position positionIn(const Drill &drill)
{
    Position position{drill.grid, drill.solution};
    for (const Cell cell : drill.candidates.openCells()) {
        position.marks[cell] = drill.candidates.in(cell);
        position.proved[cell] = DigitSet::all() - position.marks[cell];
    }
    return position;
}

void addTechniqueRows()
{
    QTest::addColumn<Technique>("technique");
    for (const Technique technique : techniquesByEase())
        QTest::addRow("%s", ruleOf(technique).id.data()) << technique;
}

} // namespace

class GuidanceTest : public QObject
{
    Q_OBJECT

private slots:
    void noStepIsFalseWhateverTheMarks_data() { addTechniqueRows(); }
    void noStepIsFalseWhateverTheMarks()
    {
        QFETCH(const Technique, technique);
        Random random(1);
        int checked = 0;
        for (const Grid &banked : bankedPuzzles(technique)) {
            const Position position = positionOf(banked);
            std::vector boards{hurdleFor(banked, technique).value().candidates};
            for (int round = 0; round < (isSanitized ? 1 : 24); ++round)
                boards.push_back(thinned(position, 2 + round % 6, random));
            for (const Candidates &candidates : boards) {
                for (const Step &step : ruleOf(technique).find(candidates)) {
                    QVERIFY2(isSound(step, candidates, position.solution), banked.toLine().c_str());
                    ++checked;
                }
            }
            if (isSanitized)
                break;
        }
        QVERIFY(checked > 0);
    }

    void theEngineConfirmsEachPattern_data() { addTechniqueRows(); }
    void theEngineConfirmsEachPattern()
    {
        QFETCH(const Technique, technique);
        if (technique == Technique::BugPlusOne)
            QSKIP("Its pattern is the whole board");
        const Grid clues = bankedPuzzles(technique).front();
        const Hurdle hurdle = hurdleFor(clues, technique).value();
        const SudokuModel model(hurdle.candidates, positionOf(clues).solution);
        // No rule says that there is only one solution.
        QCOMPARE(engineAgrees(model, {.step = hurdle.steps.front()}), !ruleOf(technique).needsUniqueness);
    }

    void eachHintHoldsOnTheBoardAsItStands()
    {
        for (int seed = 0; seed < (isSanitized ? 2 : 30); ++seed) {
            Position position = positionOf(expertPuzzle(seed));
            position.allowsUniqueness = false;
            for (HintGrid hints = findGuidance(position); !hints.cells.empty();
                 hints = findGuidance(position)) {
                for (const CellHint &hint : hints.cells) {
                    QVERIFY(hint.single
                            || engineAgrees(SudokuModel(hints.candidates, position.solution), hint));
                    QVERIFY(!hint.step || isSound(*hint.step, hints.candidates, position.solution));
                }
                followHint(position, hints);
            }
            QCOMPARE(position.grid, position.solution);
        }
    }

    void aHarderLevelIsShownOnlyWhereTheEasierGiveNoDigit()
    {
        int chains = 0;
        for (int seed = 0; seed < (isSanitized ? 4 : 60); ++seed) {
            const Grid clues = expertPuzzle(seed);
            Candidates candidates(clues);
            for (const CellHint &hint : guideThrough(clues)) {
                if (hint.single) {
                    candidates.place(hint.candidate);
                    continue;
                }
                const TechniqueLevel level =
                    hint.step ? ruleOf(hint.step->technique).level : TechniqueLevel::Advanced;
                QVERIFY(!easierOnesSuffice(candidates, level));
                chains += level == TechniqueLevel::Chain ? 1 : 0;
                for (const auto [cell, digit] : targetsOf(hint))
                    candidates.eliminate(digit, {cell});
            }
            QVERIFY(candidates.openCells().empty());
        }
        QVERIFY(chains > 0);
    }

    void stepsThatLeadNowhereAreSkipped()
    {
        std::size_t guided = 0;
        std::size_t plain = 0;
        for (int seed = 0; seed < (isSanitized ? 3 : 20); ++seed) {
            const Grid clues = expertPuzzle(seed);
            guided += guideThrough(clues).size() - clues.emptyCells().size();
            plain += hurdlesOf(clues, techniquesByEase().back()).hurdles.size();
        }
        QVERIFY(guided < plain);
    }

    void theWayThroughIsThatOfTheHints()
    {
        const Grid clues = expertPuzzle(3);
        Position position = positionOf(clues);
        for (const CellHint &hint : guideThrough(clues)) {
            HintGrid hints = findGuidance(position);
            if (!hint.single) {
                QVERIFY(targetsOf(hints.cells.front()) == targetsOf(hint));
                QCOMPARE(findGuidedDigit(position).value().eliminations.front().techniqueId(),
                         hint.techniqueId());
            }
            QVERIFY(hints.find(hint.candidate.cell));
            hints.cells = {hint};
            followHint(position, hints);
        }
        QCOMPARE(position.grid, position.solution);
    }

    void theEngineIsTheLastResort()
    {
        if (isSanitized)
            QSKIP("It takes minutes under the sanitizers");
        Position position = positionOf(gridOf(hardestLine));
        int forced = 0;
        for (HintGrid hints;
             findSingles((hints = findGuidance(position)).candidates).empty() && forced < 2;) {
            QVERIFY(engineAgrees(SudokuModel(hints.candidates, position.solution), hints.cells.at(0)));
            forced += hints.cells.front().step ? 0 : 1;
            followHint(position, hints);
        }
        QCOMPARE(forced, 2);
    }

    void aChainThatThePlayerFoundIsNotShownAgain()
    {
        const Drill drill = drillFor(Technique::AlternatingChain, 1);
        Position position = positionIn(drill);
        const Step shown = findGuidance(position).cells.at(0).step.value();
        for (const auto [cell, digit] : shown.targets())
            position.marks[cell].erase(digit);
        const HintGrid next = findGuidance(position);
        for (const auto [cell, digit] : shown.targets())
            QVERIFY(!next.candidates.in(cell).contains(digit));
    }

    void aStoppedSearchGivesNothing()
    {
        const std::stop_source source;
        source.request_stop();
        const Position position = positionOf(gridOf(hardestLine));
        QVERIFY(findGuidance(position, source.get_token()).cells.empty());
        QVERIFY(!findGuidedDigit(position, source.get_token()));
    }

    void aBugNeedsEveryOtherCellToBeAPair()
    {
        const Drill drill = drillFor(Technique::BugPlusOne, 1);
        const Cell cell = drill.steps.front().cells.first();
        QCOMPARE(drill.steps.front().keys.at(0), drill.solution.at(cell));
        Candidates without = drill.candidates;
        without.eliminate(drill.steps.front().targets().front().digit, {cell});
        QVERIFY(ruleOf(Technique::BugPlusOne).find(without).empty());
        Grid earlier = drill.grid;
        earlier.clear((drill.grid.filledCells() - drill.clues.filledCells()).first());
        QVERIFY(ruleOf(Technique::BugPlusOne).find(Candidates(earlier)).empty());
    }

    void aDrillsTechniqueIsTheEasiestWayOn_data() { addTechniqueRows(); }
    void aDrillsTechniqueIsTheEasiestWayOn()
    {
        QFETCH(const Technique, technique);
        if (isSanitized && technique > Technique::XWing)
            QSKIP("The easiest are a sample under the sanitizers");
        const Drill drill = drillFor(technique, 1);
        QVERIFY(drill.grid != drillFor(technique, 2).grid);
        QVERIFY(findSingles(drill.candidates).empty());
        QCOMPARE(drill.grid.emptyCells(), drill.candidates.openCells());
        QCOMPARE(drill.steps.at(0).technique, technique);
        QCOMPARE(*std::ranges::find_if(
                     techniquesByEase(),
                     [&](Technique each) { return !ruleOf(each).find(drill.candidates).empty(); }),
                 technique);
    }

    void everyBankedPuzzleNeedsItsTechnique_data() { addTechniqueRows(); }
    void everyBankedPuzzleNeedsItsTechnique()
    {
        QFETCH(const Technique, technique);
        const std::vector<Grid> bank = bankedPuzzles(technique);
        QVERIFY(bank.size() >= 2);
        for (const Grid &clues : std::span(bank).first(isSanitized ? 1 : bank.size()))
            QVERIFY2(uniqueSolution(clues) && needsTechnique(clues, technique), clues.toLine().c_str());
        QCOMPARE(techniqueFromId(
                     QByteArray(ruleOf(technique).id.data()).toUpper().replace(' ', '-').toStdString()),
                 technique);
    }
};

QTEST_GUILESS_MAIN(GuidanceTest)
#include "guidance_test.moc"
