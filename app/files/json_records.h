#pragma once

#include <QJsonObject>
#include <QJsonParseError>

#include <optional>

namespace sudoduel {

/// One JSON object of a file, or something that stands in its place.
struct JsonRecord
{
    /// From 1: where it starts, or where it is damaged.
    int line = 0;
    /// Without the space around it.
    QStringView source;
    /// Empty if it is damaged.
    QJsonObject object;
    std::optional<QJsonParseError> damage;
};

/// Gives the JSON objects of a text one by one. We write one to a line, but an editor may spread each over
/// several lines or put them all in a list, and a person may add comments, spare commas or a code fence.
/// Damage costs only the record that it is in.
class JsonRecords
{
public:
    /// The text must outlive this and its records.
    explicit JsonRecords(QStringView text);

    /// Nothing at the end.
    std::optional<JsonRecord> next();

private:
    void skipToRecord();
    /// As plain JSON, with as many lines.
    QString takeObject();
    QStringView takeString();
    QStringView takeRestOfLine();
    QStringView take(qsizetype length);
    bool isAtComment() const;

    QStringView m_rest;
    int m_line = 1;
    qsizetype m_column = 0;
};

} // namespace sudoduel
