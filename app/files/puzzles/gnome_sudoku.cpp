#include "app/files/puzzles/cell_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace sudoduel {
namespace {

bool readCell(const QJsonObject &saved, PerCell<CellText> &cells)
{
    const QJsonArray position = saved["position"].toArray();
    const int row = position.at(0).toInt(-1);
    const int column = position.at(1).toInt(-1);
    const QJsonValue value = saved["value"];
    if (row < 0 || row >= 9 || column < 0 || column >= 9 || !saved["fixed"].isBool())
        return false;

    CellText &cell = cells[Cell(row, column)];
    cell = {Digit::checked(value.toInt()), !saved["fixed"].toBool(), {}};
    const QJsonArray earmarks = saved["earmarks"].toArray();
    for (const QJsonValue &earmark : earmarks) {
        const std::optional<Digit> digit = Digit::checked(earmark.toInt());
        if (!digit)
            return false;
        cell.marks.insert(*digit);
    }
    return cell.digit || value == 0 || value.isUndefined();
}

} // namespace

ReadResult<PuzzleRecords> parseGnomeSave(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull()) {
        return readError(static_cast<int>(bytes.left(error.offset).count('\n')) + 1,
                         PuzzleText::tr("The JSON is damaged: %1.").arg(error.errorString()));
    }

    const QJsonArray saved = document["cells"].toArray();
    PerCell<CellText> cells;
    for (qsizetype index = 0; index < saved.size(); ++index) {
        if (!readCell(saved[index].toObject(), cells)) {
            return readError(
                0,
                PuzzleText::tr("Item %1 of \"cells\" needs a position from 0 to 8, \"fixed\", and digits as "
                               "its value and earmarks.")
                    .arg(index + 1));
        }
    }
    return saved.isEmpty() ? PuzzleRecords() : PuzzleRecords{recordOf(cells, 1)};
}

std::optional<ReadResult<Grid>> parseGnomeCode(QStringView line, int number)
{
    // Each sign after the # is two numbers below nine. Five signs say how often each digit is a clue, and
    // the rest give the clues' rows and columns, so they never repeat, as a comment's would.
    static const QRegularExpression form(R"(\A#[!-q]{4}[!-*](?:([!-q])(?!.*\1)){12,}\z)");
    line = line.trimmed();
    if (!line.startsWith(u'#') || !line.contains(form))
        return std::nullopt;
    const auto pairAt = [line](qsizetype index) { return std::div(line[index].unicode() - u'!', 9); };
    Grid clues;
    qsizetype next = 6;
    for (const Digit digit : DigitSet::all()) {
        const std::div_t counts = pairAt(1 + digit.index() / 2);
        for (int left = digit.index() % 2 == 0 ? counts.rem : counts.quot; left > 0; --left, ++next) {
            if (next < line.size())
                clues.set(Cell(pairAt(next).rem, pairAt(next).quot), digit);
        }
    }
    if (next != line.size())
        return readError(number, PuzzleText::tr("This code from GNOME Sudoku is damaged. Copy it again."));
    return clues;
}

} // namespace sudoduel
