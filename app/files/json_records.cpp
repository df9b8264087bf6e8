#include "app/files/json_records.h"

#include <QJsonDocument>

namespace sudoduel {
namespace {

void dropSpareComma(QString &json)
{
    const QStringView content = QStringView(json).trimmed();
    if (content.endsWith(u','))
        json.remove(content.size() - 1, 1);
}

} // namespace

JsonRecords::JsonRecords(QStringView text)
    : m_rest(text)
{}

std::optional<JsonRecord> JsonRecords::next()
{
    skipToRecord();
    if (m_rest.isEmpty())
        return std::nullopt;
    const QStringView start = m_rest;
    const int line = m_line;
    const QByteArray json =
        m_rest.startsWith(u'{') ? takeObject().trimmed().toUtf8() : takeRestOfLine().toUtf8();
    const QStringView source = start.chopped(m_rest.size()).trimmed();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isObject())
        return JsonRecord{line, source, document.object(), std::nullopt};
    const auto soundLines = static_cast<int>(json.left(std::max(0, error.offset - 1)).count('\n'));
    return JsonRecord{line + soundLines, source, {}, error};
}

void JsonRecords::skipToRecord()
{
    while (!m_rest.isEmpty()) {
        if (isAtComment())
            takeRestOfLine();
        else if (m_rest.front().isSpace() || QStringView(u"[],").contains(m_rest.front()))
            take(1);
        else
            return;
    }
}

QString JsonRecords::takeObject()
{
    const qsizetype indent = m_column;
    QString json = take(1).toString();
    bool startsLine = false;
    for (qsizetype depth = 1; depth > 0 && !m_rest.isEmpty();) {
        const QChar character = m_rest.front();
        // An object inside this one would be further in, so this one was cut short.
        if (character == u'{' && startsLine && m_column <= indent)
            break;
        startsLine = character == u'\n' || (startsLine && character.isSpace());
        if (character == u'"') {
            json += takeString();
        } else if (isAtComment()) {
            takeRestOfLine();
        } else {
            if (character == u'}' || character == u']')
                dropSpareComma(json);
            depth += int{character == u'{'} - int{character == u'}'};
            json += take(1);
        }
    }
    return json;
}

QStringView JsonRecords::takeString()
{
    bool isEscaped = true;
    qsizetype length = 0;
    while (length < m_rest.size() && m_rest[length] != u'\n') {
        const QChar character = m_rest[length++];
        if (character == u'"' && !isEscaped)
            break;
        isEscaped = character == u'\\' && !isEscaped;
    }
    return take(length);
}

QStringView JsonRecords::takeRestOfLine()
{
    const qsizetype end = m_rest.indexOf(u'\n');
    return take(end < 0 ? m_rest.size() : end);
}

/// A line's end is only ever taken alone.
QStringView JsonRecords::take(qsizetype length)
{
    const QStringView taken = m_rest.first(length);
    m_rest = m_rest.sliced(length);
    m_column += length;
    if (taken.startsWith(u'\n')) {
        ++m_line;
        m_column = 0;
    }
    return taken;
}

bool JsonRecords::isAtComment() const
{
    return m_rest.startsWith(u'#') || m_rest.startsWith(u"//") || m_rest.startsWith(u"```");
}

} // namespace sudoduel
