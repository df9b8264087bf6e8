#include "app/desktop/practice/hints/sudoku_words.h"

#include "core/vocabulary.h"

namespace sudoduel {

QString SudokuWords::text(Cell cell)
{
    return QString::fromStdString(cell.name());
}

QString SudokuWords::text(Digit digit)
{
    return QString::number(digit.value());
}

QString SudokuWords::text(Unit unit)
{
    const std::array names{tr("row %1"), tr("column %1"), tr("box %1")};
    return names[indexOf(unit.kind())].arg(unit.number() + 1);
}

QString SudokuWords::listOf(std::span<const Candidate> candidates)
{
    std::array<CellSet, Digit::count> places{};
    for (const auto [cell, digit] : candidates)
        places[digit.index()].insert(cell);
    QStringList phrases;
    for (const Digit digit : DigitSet::all()) {
        const CellSet cells = places[digit.index()];
        if (cells.empty())
            continue;
        DigitSet alike;
        for (const Digit other : DigitSet::all()) {
            if (places[other.index()] == cells) {
                alike.insert(other);
                places[other.index()] = {};
            }
        }
        //: Digits, and the cells in which they are candidates.
        phrases.append(tr("%1 in %2").arg(allOf(alike), allOf(cells)));
    }
    return phrases.join(tr("; "));
}

QString SudokuWords::joined(QStringList items, const QString &lastTwo)
{
    const QString last = items.isEmpty() ? QString() : items.takeLast();
    return items.isEmpty() ? last : lastTwo.arg(items.join(tr(", ")), last);
}

} // namespace sudoduel
