#include "app/files/ledger.h"

#include "app/files/json_fields.h"
#include "app/files/json_lines.h"
#include "app/files/json_records.h"
#include "app/files/text/text_file.h"

#include <QFileInfo>

namespace sudoduel {
namespace {

struct Ledger
{
    Q_DECLARE_TR_FUNCTIONS(Ledger)
};

std::optional<QString> findProblem(const JsonRecord &record, int newestVersion, const LedgerLineReader &read)
{
    if (record.damage)
        return describeDamagedLine(*record.damage);
    std::optional<QString> problem;
    JsonFields fields(record.object, problem);
    if (fields.integer("version", 1, std::numeric_limits<int>::max()) > newestVersion)
        return Ledger::tr("This line is from a newer version of SudoDuel.");
    read(fields);
    return problem;
}

} // namespace

QString parseLedger(const QString &name, const QString &text, int newestVersion, const LedgerLineReader &read,
                    QStringList *leftOutLines)
{
    ReadError first;
    int leftOut = 0;
    JsonRecords records(text);
    while (const std::optional<JsonRecord> record = records.next()) {
        const std::optional<QString> problem = findProblem(*record, newestVersion, read);
        if (problem && ++leftOut == 1)
            first = {record->line, *problem};
        if (problem && leftOutLines)
            leftOutLines->append(record->source.toString());
    }
    return leftOut == 0 ? QString()
                        : first.inFile(name) + u' ' + Ledger::tr("Lines not counted: %1.").arg(leftOut);
}

QString readLedger(const QString &path, int newestVersion, const LedgerLineReader &read)
{
    const QFileInfo file(path);
    if (!file.exists())
        return {};
    const ReadResult<QString> text = readTextFile(path);
    return text ? parseLedger(file.fileName(), *text, newestVersion, read)
                : text.error().inFile(file.fileName());
}

} // namespace sudoduel
