#include "app/files/puzzles/puzzle_writer.h"

#include <QXmlStreamWriter>

namespace sudoduel {
namespace {

QByteArray nineRows(const Grid &grid, bool commas)
{
    const std::string line = grid.toLine();
    QByteArray text;
    for (const Cell cell : CellSet::all()) {
        if (cell.index() > 0 && (commas || cell.column() == 0))
            text += cell.column() == 0 ? '\n' : ',';
        if (!commas || grid.isFilled(cell))
            text += line[cell.index()];
    }
    return text;
}

QByteArray openSudoku(const PuzzleRecords &records)
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("opensudoku");
    xml.writeTextElement("name", "SudoDuel");
    for (const PuzzleRecord &record : records) {
        xml.writeEmptyElement("game");
        xml.writeAttribute("data", QString::fromStdString(record.clues.toLine()).replace(u'.', u'0'));
    }
    xml.writeEndDocument();
    return text.trimmed();
}

QByteArray unrulyId(const Binairo &binairo)
{
    constexpr int longestSkip = 25;
    const QByteArray side = QByteArray::number(binairo.side);
    QByteArray id = side + 'x' + side + (binairo.distinct ? "u:" : ":");
    int skipped = 0;
    const auto place = [&](Bit bit) {
        id += QByteArray(skipped / longestSkip, 'z');
        id += static_cast<char>((bit == Bit::One ? 'A' : 'a') + std::exchange(skipped, 0) % longestSkip);
    };
    for (const Spot spot : spotsWithin(binairo.side)) {
        if (const std::optional<Bit> clue = binairo.clues[spot])
            place(*clue);
        else
            ++skipped;
    }
    // An id ends by placing a value just beyond the grid.
    place(Bit::Zero);
    return id;
}

std::optional<QByteArray> formatOne(const BinaryPuzzle &puzzle, PuzzleFormat format)
{
    const auto *binairo = std::get_if<Binairo>(&puzzle);
    if (format == PuzzleFormat::Line && binairo)
        return unrulyId(*binairo);
    QByteArray block = formatPuzzle(puzzle).chopped(1);
    if (format == PuzzleFormat::Grid)
        return block;
    if (format != PuzzleFormat::Csv)
        return std::nullopt;
    const qsizetype body = block.indexOf('\n') + 1;
    if (binairo)
        return block.first(body) + formatRows(puzzle, binairo->clues, ",");
    // An empty corner puts each total above its column.
    return block.insert(body, ' ').replace(' ', ',');
}

} // namespace

std::optional<PuzzleFormat> puzzleFormatFromId(std::string_view id)
{
    return enumFromId<PuzzleFormat>(
        std::array<std::string_view, 5>{"line", "grid", "csv", "sdk", "opensudoku"}, id);
}

QByteArray formatPuzzles(const PuzzleRecords &records, PuzzleFormat format)
{
    if (format == PuzzleFormat::OpenSudoku)
        return openSudoku(records);
    QByteArray text;
    for (const PuzzleRecord &record : records) {
        if (!text.isEmpty())
            text += format == PuzzleFormat::Line ? "\n" : "\n\n";
        if (format == PuzzleFormat::Line)
            text += QByteArray::fromStdString(record.clues.toLine());
        else
            text += format == PuzzleFormat::Grid ? formatAsGrid(record.clues)
                                                 : nineRows(record.clues, format == PuzzleFormat::Csv);
    }
    return text;
}

std::optional<QByteArray> formatBinaryPuzzles(const BinaryRecords &records, PuzzleFormat format)
{
    QByteArray text;
    for (const BinaryRecord &record : records) {
        const std::optional<QByteArray> one = formatOne(record.puzzle, format);
        if (!one)
            return std::nullopt;
        if (!text.isEmpty())
            text += format == PuzzleFormat::Line ? "\n" : "\n\n";
        text += *one;
    }
    return text;
}

QByteArray formatRows(const BinaryPuzzle &puzzle, const BitGrid &cells, const QByteArray &separator)
{
    const QByteArray line = formatCells(puzzle, cells);
    QByteArray text;
    for (qsizetype index = 0; index < line.size(); ++index) {
        if (index > 0)
            text += index % sideOf(puzzle) == 0 ? QByteArray("\n") : separator;
        text += line[index];
    }
    return text;
}

QByteArray formatAsGrid(const Grid &grid)
{
    const std::string line = grid.toLine();
    QByteArray text;
    for (const Cell cell : CellSet::all()) {
        if (cell.column() != 0)
            text += cell.column() % 3 == 0 ? " | " : " ";
        else if (cell.row() != 0)
            text += cell.row() % 3 == 0 ? "\n------+-------+------\n" : "\n";
        text += line[cell.index()];
    }
    return text;
}

} // namespace sudoduel
