#include "core/sudoku/technique.h"

#include <QTest>

using namespace sudoduel;

namespace {

/// A position starts as a blank grid with every candidate. Then "r1c5=13" leaves a cell only 1 and 3, and
/// "7@b1=12" leaves the 7 of box 1 only its first two cells. "12:r1c46" stands for 1 and 2 in r1c4 and r1c6.
struct Example
{
    Technique technique;
    const char *variant;
    const char *position;
    const char *eliminations;
    /// Almost the same position, in which the technique finds nothing.
    const char *nearMiss;
};

using enum Technique;

constexpr auto examples = std::to_array<Example>({
    {Pointing, "", "7@b1=12", "7:r1c456789", "7@b1=124"},
    {BoxLine, "", "7@r1=12", "7:r23c123", "7@r1=124"},
    {NakedPair, "", "r1c1=12 r1c5=12", "12:r1c2346789", "r1c1=12 r1c5=13"},
    {HiddenPair, "", "1@r1=15 2@r1=15", "3456789:r1c15", "1@r1=15 2@r1=16"},
    {NakedTriple, "", "r1c1=12 r4c1=23 r7c1=13", "123:r235689c1", "r1c1=12 r4c1=23 r7c1=14"},
    {XWing, "", "7@r1=15 7@r5=15", "7:r2346789c15", "7@r1=15 7@r5=16"},
    {HiddenTriple, "", "1@b5=15 2@b5=59 3@b5=19", "456789:r4c4 456789:r5c5 456789:r6c6",
     "1@b5=15 2@b5=59 3@b5=18"},
    {Swordfish, "", "7@c1=15 7@c5=59 7@c9=19", "7:r159c234678", "7@c1=15 7@c5=59 7@c9=18"},
    {Skyscraper, "", "7@r1=15 7@r5=16", "7:r23c6 7:r46c5", "7@r1=15 7@r5=26"},
    {Kite, "", "7@r1=25 7@c1=25", "7:r5c5", "7@r1=25 7@c1=45"},
    {XyWing, "", "r1c1=12 r1c5=13 r5c1=23", "3:r5c5", "r1c1=12 r1c5=13 r5c1=24"},
    {XyzWing, "", "r1c1=123 r1c5=13 r2c2=23", "3:r1c23", "r1c1=123 r1c5=13 r2c2=24"},
    {WWing, "", "r1c1=12 r5c5=12 1@r9=15", "2:r1c5 2:r5c1", "r1c1=12 r5c5=12 1@r9=16"},
    {UniqueRectangle, "type 1", "r1c1=12 r1c4=12 r2c1=12", "12:r2c4", "r1c1=12 r1c4=12 r4c1=12"},
    {UniqueRectangle, "type 2", "r12c1=12 r12c4=123", "3:r3456789c4 3:r123c56", "r12c1=12 r1c4=123 r2c4=124"},
    {UniqueRectangle, "type 3", "r12c1=12 r1c4=123 r2c4=124 r7c4=34", "34:r345689c4",
     "r12c1=12 r1c4=123 r2c4=124 r7c4=35"},
    {UniqueRectangle, "type 4", "r12c1=12 1@c4=12", "2:r12c4", "r12c1=12 1@c4=123"},
    {UniqueRectangle, "type 5", "r1c1=12 r2c4=12 r1c4=123 r2c1=123", "3:r1c23 3:r2c56",
     "r1c1=12 r2c4=12 r1c4=123 r2c1=124"},
    {UniqueRectangle, "type 6", "r1c1=12 r2c4=12 1@r1=14 1@r2=14", "1:r1c4 1:r2c1",
     "r1c1=12 r2c4=12 1@r1=14 1@r2=147"},
    {SimpleColouring, "trap", "7@r1=15 7@c5=15 7@r5=25", "7:r23c2 7:r46c1", "7@r1=15 7@c5=15 7@r5=258"},
    {SimpleColouring, "wrap", "7@r1=15 7@c5=15 7@r5=25 7@c2=25", "7:r146c1 7:r2c246 7:r5c5",
     "7@r1=15 7@c5=158 7@r5=258 7@c2=25"},
    {NakedQuad, "", "r1c1=12 r1c2=23 r2c1=34 r3c3=14", "1234:r1c3 1234:r2c23 1234:r3c12",
     "r1c1=12 r1c2=23 r2c1=34 r3c3=15"},
    {Jellyfish, "", "7@r1=13 7@r3=35 7@r5=57 7@r7=17", "7:r24689c1357", "7@r1=13 7@r3=35 7@r5=57 7@r7=18"},
    {HiddenQuad, "", "1@c1=13 2@c1=35 3@c1=57 4@c1=17", "56789:r1357c1", "1@c1=13 2@c1=35 3@c1=57 4@c1=18"},
    {TurbotFish, "", "7@b1=15 7@c5=25", "7:r5c1", "7@b1=15 7@c5=45"},
    {EmptyRectangle, "", "7@b1=124 7@c5=15", "7:r5c1", "7@b1=1246 7@c5=15"},
    {FinnedXWing, "", "7@r1=15 7@r5=156", "7:r46c5", "7@r1=15 7@r5=158"},
    {SashimiXWing, "", "7@r1=14 7@r5=156", "7:r46c4", "7@r1=14 7@r5=157"},
    {RemotePair, "", "r1c15=12 r5c5=12 r6c6=12", "12:r1c2346789 12:r2346789c5 12:r45c46 12:r6c14",
     "r1c15=12 r5c5=12 r6c6=13"},
    {HiddenRectangle, "", "r1c1=12 1@r2=14 1@c4=12", "2:r2c4", "r1c1=12 1@r2=14 1@c4=123"},
    {FinnedSwordfish, "", "7@r1=15 7@r5=59 7@r9=189", "7:r78c9", "7@r1=15 7@r5=59 7@r9=1489"},
    {SashimiSwordfish, "", "7@r1=15 7@r5=59 7@r9=178", "7:r78c9", "7@r1=15 7@r5=59 7@r9=1478"},
    {FinnedJellyfish, "", "7@r1=13 7@r3=35 7@r5=57 7@r7=178", "7:r89c7", "7@r1=13 7@r3=35 7@r5=57 7@r7=1478"},
    {SashimiJellyfish, "", "7@r1=13 7@r3=35 7@r5=57 7@r7=189", "7:r89c7",
     "7@r1=13 7@r3=35 7@r5=57 7@r7=1489"},
    {MultiColouring, "trap", "7@r1=15 7@r5=16", "7:r23c6 7:r46c5", "7@r1=15 7@r5=26"},
    {MultiColouring, "wrap", "7@r1=15 7@c5=15 7@r4=14", "7:r1c1 7:r5c5 7:r23c4", "7@r1=15 7@c5=15 7@r4=28"},
    {SueDeCoq, "", "r1c12=1234 r1c7=12 r2c1=34", "12:r1c345689 34:r1c3 34:r2c23 34:r3c123",
     "r1c12=1234 r1c7=12 r2c1=35"},
    {XChain, "", "7@r1=15 7@r5=59 7@r9=29", "7:r23c2 7:r78c1", "7@r1=15 7@r5=59 7@r9=28"},
    {XyChain, "", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "1:r1c9 1:r5c1", "r1c1=12 r1c5=23 r5c5=34 r5c9=15"},
    {Loop, "", "r1c1=12 r1c5=23 r5c5=34 r5c1=14", "2:r1c2346789 3:r2346789c5 4:r5c2346789 1:r2346789c1",
     "r1c1=12 r1c5=23 r5c5=34 r5c1=15"},
    {AlternatingChain, "", "r1c1=12 2@r5=15 3@c5=15", "1:r1c5", "r1c1=12 2@r5=15 3@c5=25"},
    {GroupedLoop, "", "7@r1=125 7@r2=135", "7:r3c123456 7:r456789c5", "7@r1=125 7@r2=138"},
    {GroupedChain, "", "7@b1=124 r1c5=78 r5c5=89 r5c9=79", "7:r12c9 7:r5c1",
     "7@b1=124 r1c5=78 r5c5=89 r5c9=69"},
    {AlsXz, "", "r1c1=123 r1c5=13 r2c2=23", "3:r1c23", "r1c1=123 r1c5=13 r2c2=24"},
    {AlsXyWing, "", "r1c1=12 r1c5=13 r5c1=24 r5c2=34", "3:r1c2 3:r5c5", "r1c1=12 r1c5=13 r5c1=24 r5c2=45"},
});

DigitSet digitsOf(const QString &text)
{
    DigitSet digits;
    for (const QChar digit : text)
        digits.insert(Digit(digit.digitValue()));
    return digits;
}

CellSet cellsOf(const QString &text)
{
    CellSet cells;
    for (const Digit row : digitsOf(text.section(u'c', 0, 0).mid(1))) {
        for (const Digit column : digitsOf(text.section(u'c', 1)))
            cells.insert(Cell(row.index(), column.index()));
    }
    return cells;
}

Candidates positionOf(const QString &text)
{
    Candidates candidates{Grid()};
    for (const QString &item : text.split(u' ')) {
        const QString place = item.section(u'=', 0, 0);
        for (const Digit other : DigitSet::all() - digitsOf(item.section(u'=', 1))) {
            if (place[1] != u'@') {
                candidates.eliminate(other, cellsOf(place));
                continue;
            }
            const Unit unit(static_cast<UnitKind>(QString("rcb").indexOf(place[2])),
                            place[3].digitValue() - 1);
            candidates.eliminate(Digit(place[0].digitValue()), {unit.cell(other.index())});
        }
    }
    return candidates;
}

QString nameOf(Candidate candidate)
{
    return QString("%1:%2").arg(candidate.digit.value()).arg(candidate.cell.name().c_str());
}

QStringList listed(const QString &eliminations)
{
    QStringList names;
    for (const QString &item : eliminations.split(u' ')) {
        for (const Digit digit : digitsOf(item.section(u':', 0, 0))) {
            for (const Cell cell : cellsOf(item.section(u':', 1)))
                names.append(nameOf({cell, digit}));
        }
    }
    names.sort();
    return names;
}

QStringList foundBy(Technique technique, const QString &position)
{
    QStringList names;
    for (const Step &step : ruleOf(technique).find(positionOf(position))) {
        for (const Candidate target : step.targets())
            names.append(step.technique == technique ? nameOf(target) : "misnamed");
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

} // namespace

class TechniquesTest : public QObject
{
    Q_OBJECT

private slots:
    void findsItsPatternAndNotANearMiss_data()
    {
        QTest::addColumn<Example>("example");
        for (const Example &example : examples)
            QTest::addRow("%s %s", ruleOf(example.technique).id.data(), example.variant) << example;
    }

    void findsItsPatternAndNotANearMiss()
    {
        QFETCH(const Example, example);
        QCOMPARE(foundBy(example.technique, example.position).join(u' '),
                 listed(example.eliminations).join(u' '));
        QCOMPARE(foundBy(example.technique, example.nearMiss), QStringList());
    }

    void everyTechniqueHasAnExample()
    {
        // BUG+1 is a whole board, so core/guidance has it.
        for (const Technique technique : techniquesByEase())
            QVERIFY2(technique == BugPlusOne
                         || std::ranges::count(examples, technique, &Example::technique) > 0,
                     ruleOf(technique).id.data());
    }
};

QTEST_GUILESS_MAIN(TechniquesTest)
#include "techniques_test.moc"
