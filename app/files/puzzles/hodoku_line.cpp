#include "app/files/puzzles/cell_text.h"
#include "core/sudoku/candidates.h"

#include <QRegularExpression>

namespace sudoduel {

std::optional<PuzzleRecord> parseHodokuLine(const QString &line, int number)
{
    // :technique:digits:cells:removed candidates:…, where a candidate is its digit, row and column.
    static const QRegularExpression form(
        R"((?:\A\s*:[\w-]*:\w*:|(?<![^\s,;:"])(?=[\d.]*\+))((?:\+[1-9]|[\d.]){81})(?![^\s,;:"])(?::([1-9 ]*):)?)");
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;

    PerCell<CellText> cells;
    Grid placed;
    QStringView rest = match.capturedView(1);
    for (const Cell cell : CellSet::all()) {
        const bool isEntry = rest.startsWith(u'+');
        cells[cell] = {cellFrom(rest[isEntry ? 1 : 0]).digit, isEntry, {}};
        rest = rest.sliced(isEntry ? 2 : 1);
        if (cells[cell].digit)
            placed.set(cell, *cells[cell].digit);
    }
    if (const std::vector<QStringView> removed = wordsOf(match.capturedView(2), u" "); !removed.empty()) {
        Candidates candidates(placed);
        for (const QStringView word : removed) {
            if (word.size() == 3)
                candidates.eliminate(Digit(word[0].digitValue()),
                                     {Cell(word[1].digitValue() - 1, word[2].digitValue() - 1)});
        }
        for (const Cell cell : placed.emptyCells())
            cells[cell].marks = candidates.in(cell);
    }
    return recordOf(cells, number);
}

} // namespace sudoduel
