#include "app/files/json_lines.h"

#include "app/files/json_fields.h"

#include <QJsonDocument>

namespace sudoduel {
namespace {

/// Every record that ends a line properly closes all that it opened.
bool isCutShort(QStringView line)
{
    return !line.endsWith(u'}') || line.count(u'{') > line.count(u'}');
}

} // namespace

QString describeDamagedLine(const QJsonParseError &error)
{
    return JsonFields::tr("This line is damaged JSON: %1.").arg(error.errorString());
}

ReadResult<void> readJsonLines(const QString &text, const JsonLineReader &readHeader,
                               const JsonLineReader &readRecord)
{
    const QStringView content = QStringView(text).trimmed();
    if (content.isEmpty())
        return readError(0, JsonFields::tr("The file is empty."));
    int number = 0;
    for (const QStringView untrimmed : QStringView(text).tokenize(u'\n')) {
        ++number;
        const QStringView line = untrimmed.trimmed();
        if (line.isEmpty())
            continue;
        const bool isHeader = line.begin() == content.begin();
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(line.toUtf8(), &error);
        if (document.isNull() && !isHeader && line.end() == content.end() && isCutShort(line))
            break;
        // A first line that does not even start as JSON is left to the header's reader to name.
        if (document.isNull() && (!isHeader || line.startsWith(u'{')))
            return readError(number, describeDamagedLine(error));
        std::optional<QString> problem;
        (isHeader ? readHeader : readRecord)(document.object(), problem);
        if (problem)
            return readError(number, *problem);
    }
    return {};
}

} // namespace sudoduel
