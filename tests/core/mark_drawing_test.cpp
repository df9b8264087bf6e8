#include "core/practice/practice_game.h"
#include "core/practice/sheet_drawing.h"
#include "core/puzzle/random.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

Candidate markOf(const char *cell, int digit)
{
    return {cellNamed(cell), Digit(digit)};
}

Sheet withEveryMark()
{
    Sheet sheet;
    for (const Cell cell : gridOf(exampleLine).emptyCells())
        sheet.cells[cell].centre = DigitSet::all();
    return sheet;
}

Candidate anyMark(Random &random)
{
    return {Cell::fromIndex(static_cast<int>(random.below(Cell::count))),
            Digit::fromIndex(static_cast<int>(random.below(Digit::count)))};
}

void change(PracticeGame &game, const Sheet &sheet)
{
    game.apply({0ms, practice::Edit::between(game.sheet(), sheet)});
}

} // namespace

class MarkDrawingTest : public QObject
{
    Q_OBJECT

private slots:
    void tintsGoRoundBothWays()
    {
        const Candidate mark = markOf("r1c2", 5);
        Sheet sheet = withEveryMark();
        for (const Tint tint : {Tint::Green, Tint::Blue, Tint::Violet, Tint::Red, Tint::None}) {
            sheet = withNextTint(sheet, {mark.cell}, mark.digit, Turn::Forwards);
            QCOMPARE(sheet.drawing.tintOf(mark), tint);
        }
        QCOMPARE(sheet, withEveryMark());
        QCOMPARE(withNextTint(sheet, {mark.cell}, mark.digit, Turn::Backwards).drawing.tintOf(mark),
                 Tint::Red);
    }

    void aLinkIsTheSameFromEitherEnd()
    {
        const Candidate one = markOf("r1c2", 5);
        const Candidate other = markOf("r1c3", 6);
        Sheet sheet = withNextLink(withEveryMark(), one, other, Turn::Forwards);
        QCOMPARE(sheet.drawing.linkBetween(other, one), LinkKind::Strong);
        sheet = withNextLink(sheet, other, one, Turn::Forwards);
        QCOMPARE(sheet.drawing.linkBetween(one, other), LinkKind::Weak);
        QCOMPARE(withNextLink(sheet, one, other, Turn::Forwards), withEveryMark());
        QCOMPARE(withoutLinks(sheet, {other.cell}), withEveryMark());
        QCOMPARE(withNextLink(sheet, one, one, Turn::Forwards), sheet);
    }

    void onlyMarksThatShowAreDrawnOn()
    {
        const Candidate one = markOf("r1c2", 5);
        const Candidate other = markOf("r1c3", 6);
        QCOMPARE(withNextTint({}, CellSet::all(), one.digit, Turn::Forwards), Sheet());
        QCOMPARE(withNextLink({}, one, other, Turn::Forwards), Sheet());

        Sheet sheet = withNextLink(withNextTint(withEveryMark(), {one.cell}, one.digit, Turn::Forwards), one,
                                   other, Turn::Forwards);
        const MarkDrawing drawn = sheet.drawing;
        sheet.cells[one.cell].entry = Digit(9);
        QCOMPARE(shownDrawing(sheet), MarkDrawing());
        QCOMPARE(shownDrawing(erased(sheet, {one.cell})), drawn);
    }

    void hiddenLinksMakeRoomAtTheLimit()
    {
        Random random(1);
        Sheet sheet = withEveryMark();
        while (std::ssize(sheet.drawing.links()) < MarkDrawing::mostLinks) {
            const Candidate from = anyMark(random);
            sheet = withNextLink(sheet, from, anyMark(random), Turn::Forwards);
        }
        const Candidate one = markOf("r9c1", 1);
        const Candidate other = markOf("r9c1", 2);
        QCOMPARE(withNextLink(sheet, one, other, Turn::Forwards), sheet);

        PracticeGame game(gridOf(exampleLine));
        sheet.cells[sheet.drawing.links().front().from.cell].centre = {};
        change(game, sheet);
        change(game, withNextLink(sheet, one, other, Turn::Forwards));
        QCOMPARE(game.sheet().drawing.linkBetween(one, other), LinkKind::Strong);
    }

    void anyDrawingIsOneEditFromAnyOther()
    {
        Random random(2);
        PracticeGame game(gridOf(exampleLine));
        for (int round = 0; round < 20; ++round) {
            const Sheet before = game.sheet();
            Sheet sheet;
            for (int stroke = 0; stroke < 25 * round; ++stroke) {
                sheet.drawing.set(TintedMark{anyMark(random), static_cast<Tint>(random.below(tintCount))});
                sheet.drawing.set(MarkLink{anyMark(random), anyMark(random),
                                           static_cast<LinkKind>(random.below(linkKindCount))});
            }
            change(game, sheet);
            game.apply({0ms, practice::Travel{-1}});
            QCOMPARE(game.sheet(), before);
            game.apply({0ms, practice::Travel{1}});
            QCOMPARE(game.sheet(), sheet);
        }
        QCOMPARE(std::ssize(game.sheet().drawing.links()), MarkDrawing::mostLinks);
    }

    void likeCellsShareADigitAColourOrTheirMarks()
    {
        const Grid clues = gridOf(exampleLine);
        const auto named = [](const char *one, const char *other) {
            return CellSet{cellNamed(one), cellNamed(other)};
        };
        Sheet sheet = written({}, clues, named("r1c2", "r9c1"), Tool::Centre, Digit(9), false);
        sheet = written(sheet, clues, named("r1c3", "r9c2"), Tool::Colour, Digit(1), false);
        sheet.cells[cellNamed("r8c1")].entry = Digit(9);
        QCOMPARE(cellsLike(sheet, clues, cellNamed("r1c2")), named("r1c2", "r9c1"));
        QCOMPARE(cellsLike(sheet, clues, cellNamed("r1c3")), named("r1c3", "r9c2"));
        QCOMPARE(cellsLike(sheet, clues, cellNamed("r8c1")), named("r1c7", "r8c1"));
    }
};

QTEST_GUILESS_MAIN(MarkDrawingTest)
#include "mark_drawing_test.moc"
