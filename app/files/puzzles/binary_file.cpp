#include "app/files/puzzles/binary_file.h"

#include "app/files/puzzles/puzzle_writer.h"
#include "app/files/puzzles/readers.h"
#include "app/files/puzzles/slip_text.h"
#include "core/binary/slips.h"

#include <QLocale>

namespace sudoduel {
namespace {

/// From a to z, and then aa, ab and so on.
QByteArray labelOf(int tank)
{
    constexpr int letters = 26;
    const QByteArray last(1, static_cast<char>('a' + tank % letters));
    return tank < letters ? last : labelOf(tank / letters - 1) + last;
}

QByteArray blockOf(const Binairo &binairo)
{
    return (binairo.distinct ? "binairo\n" : "binairo repeats\n") + formatRows(binairo, binairo.clues, "")
           + '\n';
}

QByteArray blockOf(const Aquarium &aquarium)
{
    QByteArrayList totals;
    for (int column = 0; column < aquarium.side; ++column)
        totals.append(QByteArray::number(aquarium.totalOf({Line::Kind::Column, column})));
    QByteArray text = "aquarium\n" + totals.join(' ');
    for (const Spot spot : spotsWithin(aquarium.side)) {
        if (spot.column() == 0)
            text += '\n' + QByteArray::number(aquarium.totalOf({Line::Kind::Row, spot.row()}));
        text += ' ' + labelOf(aquarium.tanks[spot]);
    }
    return text + '\n';
}

/// For no solution, or several.
QString describeCount(PuzzleKind kind, int count)
{
    if (kind == PuzzleKind::Binairo)
        return describe(count == 0 ? SetupError::NoSolution : SetupError::SeveralSolutions);
    return count == 0 ? PuzzleText::tr("The puzzle has no solution. Check it for a mistyped total or tank.")
                      : PuzzleText::tr(
                            "The puzzle has more than one solution. Check it for a mistyped total or tank.");
}

} // namespace

QByteArray formatPuzzle(const BinaryPuzzle &puzzle)
{
    return std::visit([](const auto &each) { return blockOf(each); }, puzzle);
}

QByteArray formatCells(const BinaryPuzzle &puzzle, const BitGrid &cells)
{
    const std::string_view signs = kindOf(puzzle) == PuzzleKind::Binairo ? "01" : "x~";
    QByteArray text;
    for (const Spot spot : spotsWithin(sideOf(puzzle))) {
        const std::optional<Bit> bit = cells[spot];
        text += bit ? signs[indexOf(*bit)] : '.';
    }
    return text;
}

Examination examine(const BinaryPuzzle &puzzle, const std::stop_token &stop,
                    const std::function<void(double)> &onProgress)
{
    const BitGrid clues = cluesOf(puzzle);
    QStringList clashing;
    for (const Spot spot : clashesIn(puzzle, clues).list())
        clashing.append(QString::fromStdString(spot.name()));
    if (!clashing.isEmpty())
        return {
            {},
            PuzzleText::tr("The clues clash: %1 break a rule.").arg(QLocale().createSeparatedList(clashing))};

    // The search for a slip gets what solving has left, so that a refusal takes no longer than giving up.
    Budget budget(stepsForSolving, stop, onProgress);
    const BinarySolutions solutions = solveWithin(budget, puzzle);
    if (solutions.gaveUp)
        return {solutions, PuzzleText::tr("The search gave up before it could tell whether the puzzle has "
                                          "exactly one solution. Check it for a slip.")};
    if (solutions.count == 1)
        return {solutions,
                solutions.first == clues ? std::optional(describe(SetupError::NothingToFill)) : std::nullopt};

    Budget rest = budget.part(stepsForSlips);
    const QString pointer = pointAtSlip(rest, puzzle, solutions);
    const QString verdict = describeCount(kindOf(puzzle), solutions.count);
    return {solutions, pointer.isEmpty() ? verdict : verdict + u' ' + pointer};
}

std::optional<QString> explainUnplayable(const BinaryPuzzle &puzzle)
{
    return examine(puzzle).problem;
}

} // namespace sudoduel
