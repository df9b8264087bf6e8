#include "app/files/puzzles/slip_text.h"

#include "core/binary/slips.h"
#include "core/sudoku/slips.h"
#include "core/sudoku/solver.h"

#include <QCoreApplication>
#include <QLocale>

namespace sudoduel {
namespace {

constexpr int slipsNamed = 3;
constexpr int differencesNamed = 8;

struct SlipText
{
    Q_DECLARE_TR_FUNCTIONS(SlipText)

public:
    static QString of(Spot spot) { return QString::fromStdString(spot.name()); }

    static QString of(Line line)
    {
        return (line.kind == Line::Kind::Row ? tr("row %1") : tr("column %1")).arg(line.number + 1);
    }

    static QString of(const Slip &slip, const BinaryPuzzle &puzzle)
    {
        switch (slip.kind) {
        case Slip::Kind::WrongClue:
            return tr("Should %1 be %2?")
                .arg(of(slip.spot))
                .arg(indexOf(opposite(*cluesOf(puzzle)[slip.spot])));
        case Slip::Kind::ShiftedClue:
            return tr("Does the clue in %1 belong in %2?").arg(of(slip.spot), of(slip.other));
        case Slip::Kind::StrayClue:
            return tr("Should %1 be blank?").arg(of(slip.spot));
        case Slip::Kind::SwappedTotals:
            return tr("Have the totals of %1 and %2 changed places?")
                .arg(of(slip.line), of(Line{slip.line.kind, slip.line.number + 1}));
        case Slip::Kind::WrongTank:
            return tr("Does %1 belong to the tank of %2?").arg(of(slip.spot), of(slip.other));
        case Slip::Kind::TwoTotals:
            break;
        }
        const auto &aquarium = std::get<Aquarium>(puzzle);
        return tr("Should the total of %1 be %2, and that of %3 be %4?")
            .arg(of(slip.line))
            .arg(aquarium.totalOf(slip.line) + slip.change)
            .arg(of(slip.otherLine))
            .arg(aquarium.totalOf(slip.otherLine) + slip.otherChange());
    }

    static QString ofDifference(const BitGrid &one, const BitGrid &other)
    {
        QStringList cells;
        for (const Spot spot : spotsWithin(Spot::largestSide)) {
            if (one[spot] != other[spot] && cells.size() < differencesNamed)
                cells.append(of(spot));
        }
        return tr("Two solutions differ at %1.").arg(QLocale().createSeparatedList(cells));
    }

    static QString ofQuestions(const QStringList &questions)
    {
        QStringList sentences = questions.mid(0, slipsNamed);
        if (questions.size() > slipsNamed)
            sentences.append(tr("Other small changes would do as well."));
        return sentences.join(u' ');
    }
};

} // namespace

QString pointAtSlip(const Grid &clues)
{
    QStringList questions;
    for (const auto &[cell, digit] :
         solve(clues, 1).count == 0 ? findCorrections(clues) : std::vector<Candidate>())
        questions.append(SlipText::tr("Should %1 be %2?").arg(SlipText::of(cell)).arg(digit.value()));
    return SlipText::ofQuestions(questions);
}

QString pointAtSlip(Budget &budget, const BinaryPuzzle &puzzle, const BinarySolutions &solutions)
{
    QStringList sentences;
    if (solutions.count > 1)
        sentences.append(SlipText::ofDifference(solutions.first, solutions.second));
    else if (const std::vector<Line> lines = impossibleLinesOf(puzzle); !lines.empty())
        sentences.append(SlipText::tr("There is no way to fill %1.").arg(SlipText::of(lines.front())));
    QStringList questions;
    for (const Slip &slip :
         solutions.count > 1 ? findSlipsLeavingOne(budget, puzzle) : findSlips(budget, puzzle))
        questions.append(SlipText::of(slip, puzzle));
    return (sentences << SlipText::ofQuestions(questions)).join(u' ').trimmed();
}

} // namespace sudoduel
