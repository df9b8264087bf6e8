#include "app/files/json_lines.h"

#include "app/files/json_fields.h"
#include "app/files/json_records.h"

namespace sudoduel {
namespace {

/// We write a record on one line, and it closes all that it opened.
bool isCutShort(QStringView record)
{
    return !record.contains(u'\n') && (!record.endsWith(u'}') || record.count(u'{') > record.count(u'}'));
}

} // namespace

QString describeDamagedLine(const QJsonParseError &error)
{
    return JsonFields::tr("This line is damaged JSON: %1.").arg(error.errorString());
}

ReadResult<void> readJsonLines(const QString &text, const JsonLineReader &readHeader,
                               const JsonLineReader &readRecord)
{
    JsonRecords records(text);
    bool isHeader = true;
    while (const std::optional<JsonRecord> record = records.next()) {
        if (record->damage && !isHeader && isCutShort(record->source) && !records.next())
            break;
        // A first line that does not even start as JSON is left to the header's reader to name.
        if (record->damage && (!isHeader || record->source.startsWith(u'{')))
            return readError(record->line, describeDamagedLine(*record->damage));
        std::optional<QString> problem;
        (std::exchange(isHeader, false) ? readHeader : readRecord)(record->object, problem);
        if (problem)
            return readError(record->line, *problem);
    }
    if (isHeader)
        return readError(0, JsonFields::tr("The file is empty."));
    return {};
}

} // namespace sudoduel
