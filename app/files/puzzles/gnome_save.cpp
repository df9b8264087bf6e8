#include "app/files/puzzles/readers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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

} // namespace sudoduel
