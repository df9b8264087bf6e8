#pragma once

#include "core/puzzle/digit.h"
#include "core/puzzle/spot.h"
#include "core/vocabulary.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace sudoduel {

constexpr Millis longestStoredTime = 24h * 365;

/// Reads typed fields from a JSON object. A field that is missing or wrong gives a harmless value
/// and sets `problem`, if it is not yet set, so that a caller checks once at the end.
class JsonFields
{
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    JsonFields(QJsonObject object, std::optional<QString> &problem);

    /// Whether nothing has been wrong so far.
    bool areValid() const { return !m_problem; }
    /// A null counts as missing.
    bool has(const QString &key) const;
    /// A number may be in quotes.
    qint64 integer(const QString &key, qint64 lowest, qint64 highest);
    double positiveNumber(const QString &key);
    bool flag(const QString &key);
    QString text(const QString &key);
    /// One of our own words, in small letters however it was typed.
    QString keyword(const QString &key);
    QJsonArray array(const QString &key);
    Cell cell(const QString &key);
    Spot spot(const QString &key);

    Millis duration(const QString &key);
    Digit digit(const QString &key);
    std::optional<Digit> optionalDigit(const QString &key);
    /// Written as "279"; empty if missing.
    DigitSet digits(const QString &key);

    /// Reads a name through a lookup such as abilityFromId().
    template <typename Value>
    Value named(const QString &key, std::optional<Value> (*lookUp)(std::string_view))
    {
        const std::optional<Value> value = lookUp(keyword(key).toStdString());
        if (!value)
            complainOfUnknown(key, text(key));
        return value.value_or(Value{});
    }

    /// For the first line of one of our formats. The two sentences say what the file is not, and that it is
    /// too new.
    void requireFormat(QStringView name, int newestVersion, const QString &notThat, const QString &tooNew);
    void complain(const QString &problem);
    void complainOfUnknown(const QString &key, const QString &value);

private:
    void require(bool holds, const QString &key, const QString &expectation);

    QJsonObject m_object;
    std::optional<QString> &m_problem;
};

/// One line, without its ending.
QByteArray compactJson(const QJsonObject &object);

QString toQString(DigitSet digits);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace sudoduel
