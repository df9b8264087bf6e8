#include "app/files/puzzle_writer.h"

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
