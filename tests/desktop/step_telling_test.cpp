#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/practice/hints/explanation.h"
#include "app/desktop/practice/hints/hint_painting.h"
#include "app/desktop/practice/hints/link_route.h"
#include "app/desktop/practice/hints/step_diagram.h"
#include "app/desktop/practice/hints/step_form.h"
#include "app/desktop/practice/hints/technique_wording.h"
#include "core/sudoku/drill.h"
#include "core/sudoku/guidance.h"
#include "core/sudoku/solver.h"
#include "tests/support/fixtures.h"
#include "tests/support/hint_walk.h"

#include <QRegularExpression>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Told
{
    Drill drill;
    CellHint hint;
    Message message;
    StepDiagram diagram;

    QString words() const { return message.paragraphs.join(u'\n'); }
    QString conclusion() const
    {
        return message.paragraphs.mid(message.conclusion.first, message.conclusion.count).join(u'\n');
    }
    bool isTrue(const ChainNode &node) const
    {
        for (const Cell cell : node.cells) {
            if (drill.solution.at(cell) == node.digit)
                return true;
        }
        return false;
    }
};

/// Uses of every technique, from its drills.
const std::vector<Told> &samples()
{
    static const std::vector<Told> all = [] {
        std::vector<Told> told;
        for (const Technique technique : techniquesByEase()) {
            for (std::uint64_t seed = 1; seed <= 6; ++seed) {
                const Drill drill = drillFor(technique, seed);
                for (const Step &step : drill.steps | std::views::take(4)) {
                    const CellHint hint{.candidate = step.targets().front(), .step = step};
                    told.push_back({drill, hint, Explanation::why(hint, {.candidates = drill.candidates}),
                                    diagramOf(hint, drill.candidates)});
                }
            }
        }
        return told;
    }();
    return all;
}

CellSet cellsNamedIn(const QString &text)
{
    CellSet cells;
    for (const QRegularExpressionMatch &name : QRegularExpression("r\\dc\\d").globalMatch(text))
        cells.insert(cellNamed(qPrintable(name.captured())));
    return cells;
}

bool hasBadge(const StepDiagram &diagram, StepBadge badge)
{
    for (const Cell cell : diagram.cells()) {
        if (std::ranges::count(diagram.badges[cell], badge) > 0)
            return true;
    }
    return false;
}

QImage painted(const std::function<void(QPainter &)> &paint)
{
    QImage image(100, 100, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    ChalkPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

} // namespace

class StepTellingTest : public QObject
{
    Q_OBJECT

private slots:
    void aSingleSaysWhichMarksItCountsOn()
    {
        Position position = test::positionOf(*Grid::fromLine(
            "1.4.9..68956.18.34..84.695151.....868..6...1264..8..97781923645495.6.823.6.854179"));
        position.marks[Cell(8, 2)] = {Digit(3)};
        const auto marksBehindNext = [&position] {
            const HintGrid hints = findGuidance(position);
            return Explanation::marksBehind(hints.cells.at(0), hints, position.grid).join(u' ');
        };
        QVERIFY2(marksBehindNext().endsWith("2 in r9c3."), qPrintable(marksBehindNext()));
        position.grid.set(Cell(8, 2), Digit(3));
        QCOMPARE(marksBehindNext(), "");
    }

    void everyTechniqueHasItsOwnName()
    {
        QSet<QString> names;
        for (const Technique technique : techniquesByEase()) {
            names.insert(TechniqueWording::nameOf(technique));
            QVERIFY(TechniqueWording::gistOf(technique).endsWith(u'.'));
        }
        QCOMPARE(names.size(), allTechniqueCount);
    }

    void theConclusionNamesEveryTargetAndNoSentenceHasAGap()
    {
        const QRegularExpression gap("%| [ ,.:]|^ |\\(\\)");
        for (const Told &told : samples()) {
            for (const Candidate target : told.hint.step->targets())
                QVERIFY2(cellsNamedIn(told.conclusion()).contains(target.cell), qPrintable(told.words()));
            QVERIFY2(!told.words().contains(gap), qPrintable(told.words()));
        }
    }

    void targetsOfChainsColoursAndSetsEachHaveAReason()
    {
        using enum StepForm;
        for (const Told &told : samples()) {
            if (const StepForm form = formOf(told.hint.step->technique);
                form == Colouring || form >= SueDeCoq)
                QVERIFY2(!told.conclusion().contains(QRegularExpression("(^|\n)That rules out")),
                         qPrintable(told.words()));
        }
    }

    void whatTheWordsConcludeIsTrue()
    {
        const QRegularExpression claim(R"(So ((?:r\dc\d(?:, | or )?)+) is (\d)\.)");
        int claims = 0;
        for (const Told &told : samples()) {
            for (const QRegularExpressionMatch &match : claim.globalMatch(told.words())) {
                QVERIFY2(told.isTrue({Digit(match.captured(2).toInt()), cellsNamedIn(match.captured(1))}),
                         qPrintable(told.words()));
                ++claims;
            }
        }
        QVERIFY(claims > 50);
    }

    void everyLineDrawnIsALinkOfItsKind()
    {
        for (const Told &told : samples()) {
            for (const StepDiagram::Link &link : told.diagram.links) {
                const int trueEnds = int(told.isTrue(link.from)) + int(told.isTrue(link.to));
                QVERIFY2(link.isStrong ? trueEnds >= 1 : trueEnds <= 1, qPrintable(told.words()));
            }
            QVERIFY(told.diagram.struck == told.hint.step->targets());
        }
    }

    void everyShapeThatTheWordsNameIsDrawn()
    {
        for (const Told &told : samples()) {
            for (const auto &[word, badge] : {std::pair{"disc", StepBadge::Disc},
                                              {"ring", StepBadge::Ring},
                                              {"square", StepBadge::Square},
                                              {"diamond", StepBadge::Diamond}})
                QVERIFY2(!told.words().contains(word) || hasBadge(told.diagram, badge),
                         qPrintable(told.words()));
        }
    }

    void eachSentenceOfAWalkIsAboutTheLinksThatItAdds()
    {
        for (const Told &told : samples()) {
            const auto [first, count] = told.message.links;
            QCOMPARE(count > 0, !told.hint.step->chain.empty());
            for (int stage = 0; stage < count; ++stage) {
                const StepDiagram diagram = diagramOf(told.hint, told.drill.candidates, stage);
                const StepDiagram::Link &latest = diagram.links.back();
                QVERIFY(latest.isCurrent);
                QVERIFY(latest.to.cells.isSubsetOf(cellsNamedIn(told.message.paragraphs[first + stage])));
                QCOMPARE(diagram.links.size() == told.diagram.links.size(), stage + 1 == count);
                QCOMPARE(diagram.struck.empty(), stage + 1 < count);
            }
        }
    }

    void aChainSaysWhyEachLinkHolds()
    {
        const Cell first = cellNamed("r1c1");
        const ChainNode group{Digit(4), {cellNamed("r5c7"), cellNamed("r5c8")}};
        Step step{Technique::GroupedChain};
        step.chain = {
            {{Digit(3), {first}}, {Digit(4), {first}}, true},
            {{Digit(4), {first}}, {Digit(4), {cellNamed("r5c1")}}, false, Unit(UnitKind::Column, 0)},
            {{Digit(4), {cellNamed("r5c1")}}, group, true, Unit(UnitKind::Row, 4)}};
        const Message message = Explanation::why({.step = step}, {});
        QCOMPARE(message.paragraphs.mid(0, message.links.end()),
                 (QStringList{"One end of this chain is true: r1c1 is 3, or r5c7 or r5c8 is 4.",
                              "If r1c1 is not 3, then it is 4, its only other candidate.",
                              "Then r5c1 is not 4 (same column), so the group of r5c7 and r5c8 has the 4, as "
                              "row 5 has no other place for it."}));
    }

    void theLastResortIsWalkedToItsContradiction()
    {
        const Drill drill = drillFor(Technique::XyChain, 1);
        HintGrid grid = findHints({drill.grid, drill.solution});
        CellHint hint = grid.cells.front();
        QVERIFY(!hint.single);
        hint.step.reset();
        const Message message = Explanation::why(hint, grid);
        QCOMPARE(message.title, "Forcing chain");
        QVERIFY(message.paragraphs[message.links.first].startsWith("Suppose"));
        QVERIFY(message.paragraphs[message.links.end() - 1].contains("But now"));
        const StepDiagram start = diagramOf(hint, grid.candidates, 0);
        QVERIFY(start.cells() == CellSet{hint.candidate.cell} && start.struck.empty());
        QVERIFY(diagramOf(hint, grid.candidates, int(message.links.count) - 1).struck
                == std::vector{hint.candidate});
    }

    void aLinkGoesRoundTheCandidatesInItsWay()
    {
        const BoardGeometry board(QRectF(0, 0, 900, 900));
        const Candidates candidates{Grid()};
        const QPolygonF way = LinkRouter(board, candidates, StepDiagram())
                                  .route({Digit(5), {cellNamed("r5c1")}}, {Digit(5), {cellNamed("r5c9")}});
        QCOMPARE(way.first(), QPointF(50, 450));
        QCOMPARE(way.last(), QPointF(850, 450));
        for (const QPointF point : way) {
            const Cell cell = *board.cellAt(point);
            for (const Digit digit : cell.column() % 8 == 0 ? DigitSet() : DigitSet::all())
                QVERIFY(QLineF(point, jottingRect(board.rectOf(cell), digit).center()).length() > 12);
        }
    }

    void aShadesDotsTouchNoCandidate()
    {
        const QRectF cell(0, 0, 100, 100);
        const QImage marks =
            painted([&](QPainter &painter) { paintJottings(painter, cell, DigitSet::all(), Qt::black); });
        const QImage shade =
            painted([&](QPainter &painter) { paintShade(painter, cell, {Spot(), 0, true}); });
        for (int y = 0; y < marks.height(); ++y) {
            for (int x = 0; x < marks.width(); ++x)
                QVERIFY(qAlpha(marks.pixel(x, y)) < 128 || shade.pixel(x, y) == shade.pixel(50, 50));
        }
    }

    void aSinglesCrossesTakeThePlaceOfMarks()
    {
        const Grid clues = gridOf(exampleLine);
        HintPicture picture{Rung::Why, findHints({clues, solve(clues).first})};
        picture.focus = *std::ranges::find(picture.grid.cells, SingleKind::HiddenInBox,
                                           [](const CellHint &hint) { return hint.single->kind; });
        QCOMPARE(picture.coveredCells(), picture.focus->single->unit.cells() & clues.emptyCells());
    }
};

QTEST_MAIN(StepTellingTest)
#include "step_telling_test.moc"
