#include "app/files/ledger.h"

#include "app/files/json_fields.h"
#include "app/files/json_lines.h"
#include "app/files/text/text_file.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace sudoduel {
namespace {

struct Ledger
{
    Q_DECLARE_TR_FUNCTIONS(Ledger)
};

std::optional<QString> findProblem(QStringView line, int newestVersion, const LedgerLineReader &read)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line.toUtf8(), &error);
    if (document.isNull())
        return describeDamagedLine(error);
    std::optional<QString> problem;
    JsonFields fields(document.object(), problem);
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
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const std::optional<QString> problem = findProblem(line, newestVersion, read);
        if (problem && ++leftOut == 1)
            first = {number, *problem};
        if (problem && leftOutLines)
            leftOutLines->append(line.toString());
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
