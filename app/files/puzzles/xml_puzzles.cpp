#include "app/files/puzzles/readers.h"
#include "net/graphemes.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sudoduel {
namespace {

std::optional<DigitSet> openSudokuNotes(QString notes, int version)
{
    if (version == 1)
        return digitsIn(notes.remove(u',').remove(u'-'));
    bool isNumber = false;
    const unsigned bits = notes.toUInt(&isNumber);
    return isNumber && bits <= DigitSet::all().bits() ? std::optional(DigitSet::fromBits(bits))
                                                      : std::nullopt;
}

ReadResult<PuzzleRecord> readOpenSudokuGame(const QString &data, int line)
{
    static const QRegularExpression header(R"(\A\s*version: *(\d+)\s*)");
    const QRegularExpressionMatch versioned = header.match(data);
    if (!versioned.hasMatch()) {
        const ReadResult<PuzzleRecords> plain = parseTextPuzzles(data);
        if (!plain || plain->size() != 1)
            return readError(line, plain ? PuzzleText::tr("This game's data is not one puzzle.")
                                         : plain.error().cause);
        return PuzzleRecord{plain->front().clues, line, nullptr};
    }

    const QStringList fields = data.sliced(versioned.capturedEnd()).trimmed().split(u'|');
    // A cell is its digit, its marks, and last whether it can be edited. Version 4 adds a second set of
    // marks, and version 5 a colour.
    const qsizetype each = fields.size() / Cell::count;
    if (each < 3 || each > 5 || fields.size() % Cell::count != 1)
        return readError(
            line,
            PuzzleText::tr("This game's data does not have three to five fields for each of 81 cells."));
    const int version = versioned.captured(1).toInt();
    PerCell<CellText> cells;
    for (const Cell cell : CellSet::all()) {
        const qsizetype first = each * cell.index();
        const std::optional<Digit> digit = Digit::checked(fields[first].toInt());
        const std::optional<DigitSet> marks = openSudokuNotes(fields[first + 1], version);
        const std::optional<DigitSet> more =
            each > 3 ? openSudokuNotes(fields[first + 2], version) : DigitSet();
        const QString &editable = fields[first + each - 1];
        if ((!digit && fields[first] != "0") || !marks || !more || (editable != "0" && editable != "1"))
            return readError(
                line, PuzzleText::tr("The data for %1 is damaged.").arg(QString::fromStdString(cell.name())));
        cells[cell] = {digit, editable == "1", *marks | *more};
    }
    return recordOf(cells, line);
}

ReadResult<PuzzleRecords> readOpenSudoku(QXmlStreamReader &xml)
{
    PuzzleRecords records;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"game")
            continue;
        const QXmlStreamAttributes game = xml.attributes();
        const auto record =
            readOpenSudokuGame(game.value(game.hasAttribute("data") ? "data" : "cells_data").toString(),
                               static_cast<int>(xml.lineNumber()));
        if (!record)
            return tl::unexpected(record.error());
        records.push_back(*record);
    }
    return records;
}

/// KSudoku counts cells column by column.
Cell kSudokuCell(int index)
{
    return {index % 9, index / 9};
}

bool readKSudokuValues(const QString &values, PerCell<CellText> &cells)
{
    for (int index = 0; index < Cell::count && values.size() == Cell::count; ++index) {
        cells[kSudokuCell(index)] = {Digit::checked(values[index].unicode() - u'a')};
        if (!cells[kSudokuCell(index)].digit && values[index] != u'_')
            return false;
    }
    return values.size() == Cell::count;
}

bool readKSudokuEvent(const QXmlStreamAttributes &event, PerCell<CellText> &cells)
{
    bool isNumber = false;
    const int index = event.value("index").toInt(&isNumber);
    if (!isNumber || index < 0 || index >= Cell::count)
        return false;
    CellText &cell = cells[kSudokuCell(index)];
    if (cell.digit && !cell.isEntry)
        return true;
    cell = {Digit::checked(event.value("value").toInt()), event.value("given") != u"true", {}};
    const QStringView markers = event.value("markers");
    for (const Digit digit : DigitSet::all()) {
        if (markers.mid(digit.index(), 1) == u"1")
            cell.marks.insert(digit);
    }
    return true;
}

std::optional<QString> variantOf(const QXmlStreamAttributes &graph)
{
    // A shape that KSudoku loads from a file is "custom" and has a name, but may call itself "Plain" too.
    const bool isCustom = graph.value("type") == u"custom";
    for (const char *key : {isCustom ? "name" : "specific-type", "specific-type", "type"}) {
        const QStringView kind = graph.value(key);
        if (!kind.isEmpty() && kind != u"Plain" && kind != u"sudoku")
            return PuzzleText::tr("KSudoku's %1 variant").arg(excerptOf(kind));
    }
    if (graph.value("order") != u"9")
        return PuzzleText::tr("a %1×%1 Sudoku").arg(excerptOf(graph.value("order")));
    return std::nullopt;
}

ReadResult<PuzzleRecords> readKSudoku(QXmlStreamReader &xml)
{
    PerCell<CellText> cells;
    int valuesLine = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const int line = static_cast<int>(xml.lineNumber());
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"graph") {
            if (const std::optional<QString> variant = variantOf(attributes))
                return refuseVariant(line, *variant);
        } else if (xml.name() == u"values") {
            valuesLine = line;
            if (!readKSudokuValues(xml.readElementText().simplified().remove(u' '), cells))
                return readError(
                    line, PuzzleText::tr("The values must be 81 letters from b to j, or underscores."));
        } else if (xml.name() == u"simple-event" && !readKSudokuEvent(attributes, cells)) {
            return readError(line, PuzzleText::tr("This move is in no cell of the grid."));
        }
    }
    return valuesLine > 0 ? PuzzleRecords{recordOf(cells, valuesLine)} : PuzzleRecords();
}

} // namespace

ReadResult<PuzzleRecords> parseXmlPuzzles(const QString &text)
{
    // XML allows nothing before its declaration, but a pasted file often has blank lines there.
    const qsizetype start = text.indexOf(u'<');
    const int linesSkipped = static_cast<int>(QStringView(text).first(start).count(u'\n'));
    QXmlStreamReader xml(text.sliced(start));
    xml.readNextStartElement();
    if (!xml.hasError() && !xml.name().startsWith(u"opensudoku") && xml.name() != u"ksudoku")
        return readError(0, PuzzleText::tr("This XML is neither OpenSudoku's nor KSudoku's."));

    const ReadResult<PuzzleRecords> records =
        xml.name() == u"ksudoku" ? readKSudoku(xml) : readOpenSudoku(xml);
    if (xml.hasError())
        return readError(linesSkipped + static_cast<int>(xml.lineNumber()),
                         PuzzleText::tr("The XML is damaged: %1").arg(xml.errorString()));
    if (!records)
        return readError(linesSkipped + records.error().line, records.error().cause);
    return records;
}

} // namespace sudoduel
