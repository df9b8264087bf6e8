// Checks the techniques and the hints against HoDoKu's test library and rated puzzles. Without SUDODUEL_DATA,
// it skips.

#include "core/sudoku/easiest_steps.h"
#include "core/sudoku/guidance.h"
#include "tests/support/fixtures.h"
#include "tests/support/outside_data.h"

#include <QTest>

#include <map>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// HoDoKu writes a candidate as digit, row and column.
std::vector<Candidate> candidatesIn(const QString &field)
{
    std::vector<Candidate> candidates;
    for (const QString &word : field.split(u' ', Qt::SkipEmptyParts))
        candidates.push_back(
            {Cell(word[1].digitValue() - 1, word[2].digitValue() - 1), Digit(word[0].digitValue())});
    return candidates;
}

using enum Technique;

/// HoDoKu's codes for the techniques of which one of our steps must give exactly its eliminations.
const std::map<QString, Technique> exactCodes{{"0100", Pointing},
                                              {"0101", BoxLine},
                                              {"0110", NakedPair},
                                              {"0111", NakedTriple},
                                              {"0200", NakedPair},
                                              {"0201", NakedTriple},
                                              {"0202", NakedQuad},
                                              {"0210", HiddenPair},
                                              {"0211", HiddenTriple},
                                              {"0212", HiddenQuad},
                                              {"0300", XWing},
                                              {"0301", Swordfish},
                                              {"0302", Jellyfish},
                                              {"0310", FinnedXWing},
                                              {"0311", FinnedSwordfish},
                                              {"0312", FinnedJellyfish},
                                              {"0320", SashimiXWing},
                                              {"0321", SashimiSwordfish},
                                              {"0322", SashimiJellyfish},
                                              {"0400", Skyscraper},
                                              {"0401", Kite},
                                              {"0402", EmptyRectangle},
                                              {"0403", TurbotFish},
                                              {"0500", SimpleColouring},
                                              {"0501", SimpleColouring},
                                              {"0503", MultiColouring},
                                              {"0600", UniqueRectangle},
                                              {"0601", UniqueRectangle},
                                              {"0602", UniqueRectangle},
                                              {"0603", UniqueRectangle},
                                              {"0604", UniqueRectangle},
                                              {"0605", UniqueRectangle},
                                              {"0606", HiddenRectangle},
                                              {"0610", BugPlusOne},
                                              {"0800", XyWing},
                                              {"0801", XyzWing},
                                              {"0803", WWing}};

/// Here we keep the smallest step for each conclusion, and HoDoKu's case may be a longer one, or two in one.
/// So these techniques together must give every elimination.
const std::map<QString, std::vector<Technique>> coveredCodes{
    {"03111", {FinnedSwordfish, SashimiSwordfish}},
    {"03121", {FinnedJellyfish, SashimiJellyfish}},
    {"03211", {FinnedSwordfish, SashimiSwordfish}},
    {"03221", {FinnedJellyfish, SashimiJellyfish}},
    {"0404", {Kite}},
    {"0502", {MultiColouring}},
    {"0405", {EmptyRectangle}},
    {"0701", {XChain}},
    {"0702", {XyChain}},
    {"0703", {RemotePair}},
    {"0706", {Loop}},
    {"0707", {AlternatingChain, Loop}},
    {"0708", {AlternatingChain, Loop}},
    {"0709", {GroupedLoop, Loop}},
    {"0710", {GroupedChain, GroupedLoop, AlternatingChain, Loop}},
    {"0711", {GroupedChain, GroupedLoop, AlternatingChain, Loop}},
    {"0901", {AlsXz}},
    {"0902", {AlsXyWing}},
    {"1101", {SueDeCoq}}};

/// Its grouped chains that pass through almost locked sets, which ours do not.
const QStringList chainsThroughSets{"0709-2", "0710-3", "0710-4", "0711-3", "0711-4"};

/// Nothing for a technique that we do not name.
std::optional<bool> findsCase(const QStringList &fields)
{
    Candidates candidates(gridOf(QString(fields[3]).remove(u'+').toStdString()));
    for (const Candidate deleted : candidatesIn(fields[4]))
        candidates.eliminate(deleted.digit, {deleted.cell});
    const QString code = fields[1].section(u'-', 0, 0);
    if (code.startsWith("000"))
        return std::ranges::count(findSingles(candidates), candidatesIn(fields[6]).front(),
                                  &Single::candidate)
               == 1;

    const std::vector<Candidate> expected = candidatesIn(fields[5]);
    if (exactCodes.contains(code)) {
        const bool isFound =
            std::ranges::any_of(ruleOf(exactCodes.at(code)).find(candidates), [&](const Step &step) {
                return std::ranges::is_permutation(step.targets(), expected);
            });
        return isFound != fields[1].endsWith("-x");
    }
    if (!coveredCodes.contains(code) || chainsThroughSets.contains(fields[1]))
        return std::nullopt;
    Candidates after = candidates;
    for (const Technique technique : coveredCodes.at(code)) {
        for (const Step &step : ruleOf(technique).find(candidates))
            step.applyTo(after);
    }
    // Where its loop proves a digit, our chain may stop a link sooner and leave a hidden single.
    const bool provesDigit = fields[1] == "0707-1" || fields[1] == "0710-1";
    for (const Single &single : provesDigit ? findSingles(after) : std::vector<Single>())
        after.place(single.candidate);
    return std::ranges::none_of(
        expected, [&after](Candidate target) { return after.in(target.cell).contains(target.digit); });
}

} // namespace

class OutsideTechniquesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("SUDODUEL_DATA"))
            QSKIP("SUDODUEL_DATA names no folder of outside data");
    }

    void techniquesFindWhatHodokuExpects()
    {
        int cases = 0;
        QStringList missed;
        for (const QString &line : linesOf("hodoku-reglib-1.3.txt").filter(QRegularExpression("^:"))) {
            const std::optional<bool> isFound = findsCase(line.split(u':'));
            cases += isFound ? 1 : 0;
            if (isFound == false)
                missed.append(line.section(u':', 1, 2));
        }
        qInfo() << cases << "cases";
        QVERIFY(cases > 0);
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join(u' ')));
    }

    void ratedPuzzlesTakeFewNamedSteps()
    {
        const QStringList lines = linesOf("exchange-rated.txt");
        double steps = 0;
        double named = 0;
        double easyToFollow = 0;
        for (const QString &line : lines) {
            const Grid clues = gridOf(line.section(u' ', 1, 1).toStdString());
            const std::vector<CellHint> hints = guideThrough(clues);
            QCOMPARE(
                std::ranges::count_if(hints, [](const CellHint &hint) { return hint.single.has_value(); }),
                clues.emptyCells().size());
            for (const CellHint &hint : hints) {
                steps += hint.single ? 0 : 1;
                named += hint.step ? 1 : 0;
                easyToFollow += hint.step && std::ssize(hint.step->chain) <= mostEasyLinks ? 1 : 0;
            }
        }
        const double each = steps / static_cast<double>(lines.size());
        qInfo() << each << "steps a puzzle;" << named / steps << "named;" << easyToFollow / steps
                << "named and short";
        QVERIFY(each <= 9 && named >= 0.98 * steps && easyToFollow >= 0.95 * steps);
    }
};

QTEST_GUILESS_MAIN(OutsideTechniquesTest)
#include "techniques_test.moc"
