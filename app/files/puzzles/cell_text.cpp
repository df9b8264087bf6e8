#include "app/files/puzzles/cell_text.h"

#include "net/graphemes.h"

#include <QRegularExpression>

#include <algorithm>

namespace sudoduel {

bool consistsOf(QStringView text, QStringView allowed)
{
    return std::ranges::all_of(text, [allowed](QChar character) { return allowed.contains(character); });
}

std::vector<QStringView> wordsOf(QStringView line, QStringView separators)
{
    std::vector<QStringView> words;
    for (qsizetype start = 0, end = 0; end <= line.size(); ++end) {
        if (end < line.size() && !separators.contains(line[end]))
            continue;
        if (end > start)
            words.push_back(line.sliced(start, end - start));
        start = end + 1;
    }
    return words;
}

std::optional<DigitSet> digitsIn(QStringView text)
{
    DigitSet digits;
    for (const QChar character : text) {
        const std::optional<Digit> digit = cellFrom(character).digit;
        if (!digit)
            return std::nullopt;
        digits.insert(*digit);
    }
    return digits;
}

std::optional<Cells> spacedCells(QStringView text)
{
    Cells cells;
    for (const QChar character : text) {
        if (isCell(character))
            cells.push_back(cellFrom(character));
        else if (!spacingSigns.contains(character))
            return std::nullopt;
    }
    return cells;
}

std::optional<CellText> cellInField(QStringView field)
{
    field = field.trimmed();
    if (field.size() >= 2 && field.front() == u'"' && field.back() == u'"')
        field = field.sliced(1, field.size() - 2).trimmed();
    // A spreadsheet may write 5 as 5.0 or 5E+00.
    static const QRegularExpression whole(R"(\A\d(?:\.0+|(?:\.0*)?[Ee]\+?0+)\z)");
    if (field.size() > 2 && !field[1].isDigit() && field.back() == u'0' && field.contains(whole))
        field.truncate(1);
    if (field.isEmpty())
        return CellText{};
    return field.size() == 1 && isCell(field[0]) ? std::optional(cellFrom(field[0])) : std::nullopt;
}

qsizetype countDigits(std::span<const CellText> cells)
{
    return std::ranges::count_if(cells, [](const CellText &cell) { return cell.digit.has_value(); });
}

PuzzleRecords recordsOf(std::span<const CellText> cells, int line)
{
    PuzzleRecords records;
    for (; cells.size() >= Cell::count; cells = cells.subspan(Cell::count)) {
        PerCell<CellText> grid;
        std::ranges::copy(cells.first(Cell::count), grid.values.begin());
        records.push_back(recordOf(grid, line));
    }
    return records;
}

std::vector<QStringView> graphemesOf(QStringView text)
{
    std::vector<QStringView> graphemes;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        graphemes.push_back(text.sliced(start, finder.position() - start));
    return graphemes;
}

QString describeStranger(QStringView text)
{
    return PuzzleText::tr("\"%1\" is neither a digit nor a blank.").arg(excerptOf(text));
}

QString describeCellCount(qsizetype cells)
{
    return PuzzleText::tr("This puzzle has %1 cells, not 81.").arg(cells);
}

} // namespace sudoduel
