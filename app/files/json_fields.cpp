#include "app/files/json_fields.h"

#include "app/files/puzzles/puzzle_file.h"
#include "net/graphemes.h"

#include <QJsonDocument>

#include <cmath>

namespace sudoduel {
namespace {

QJsonValue unquotedNumber(const QJsonValue &value)
{
    bool isNumber = false;
    if (const qint64 whole = value.toString().toLongLong(&isNumber); isNumber)
        return whole;
    const double number = value.toString().toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? number : value;
}

QString asKeyword(const QString &typed)
{
    const QString word = typed.normalized(QString::NormalizationForm_KC).trimmed().toLower();
    return word.endsWith(u'.') ? word.chopped(1) : word;
}

} // namespace

JsonFields::JsonFields(QJsonObject object, std::optional<QString> &problem)
    : m_object(std::move(object))
    , m_problem(problem)
{}

bool JsonFields::has(const QString &key) const
{
    return m_object.contains(key) && !m_object.value(key).isNull();
}

qint64 JsonFields::integer(const QString &key, qint64 lowest, qint64 highest)
{
    const QJsonValue value = unquotedNumber(m_object.value(key));
    const qint64 number = value.toInteger(0);
    const bool fits = number == value.toInteger(1) && number >= lowest && number <= highest;
    if (!fits)
        require(false, key, tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return fits ? number : lowest;
}

double JsonFields::positiveNumber(const QString &key)
{
    const double number = unquotedNumber(m_object.value(key)).toDouble();
    require(number > 0, key, tr("a number above 0"));
    return std::max(number, 0.0);
}

bool JsonFields::flag(const QString &key)
{
    require(!has(key) || m_object.value(key).isBool(), key, tr("true or false"));
    return m_object.value(key).toBool();
}

QString JsonFields::text(const QString &key)
{
    require(m_object.value(key).isString(), key, tr("text"));
    return m_object.value(key).toString();
}

QString JsonFields::keyword(const QString &key)
{
    return asKeyword(text(key));
}

QJsonArray JsonFields::array(const QString &key)
{
    require(m_object.value(key).isArray(), key, tr("a list"));
    return m_object.value(key).toArray();
}

Cell JsonFields::cell(const QString &key)
{
    const std::optional<Cell> found = Cell::fromName(m_object.value(key).toString().toStdString());
    require(found.has_value(), key, tr("a cell from r1c1 to r9c9"));
    return found.value_or(Cell());
}

Spot JsonFields::spot(const QString &key)
{
    const std::optional<Spot> found = Spot::fromName(m_object[key].toString().toStdString());
    require(found.has_value(), key, tr("a cell such as r1c1"));
    return found.value_or(Spot());
}

Millis JsonFields::duration(const QString &key)
{
    return Millis(integer(key, 0, longestStoredTime.count()));
}

void JsonFields::requireFormat(QStringView name, int newestVersion, const QString &notThat,
                               const QString &tooNew)
{
    if (asKeyword(m_object.value("format").toString()) != name)
        complain(notThat);
    if (integer("version", 1, std::numeric_limits<int>::max()) > newestVersion)
        complain(tooNew);
}

Digit JsonFields::digit(const QString &key)
{
    return Digit(static_cast<int>(integer(key, 1, Digit::count)));
}

std::optional<Digit> JsonFields::optionalDigit(const QString &key)
{
    return has(key) ? std::optional(digit(key)) : std::nullopt;
}

DigitSet JsonFields::digits(const QString &key)
{
    const std::optional<DigitSet> found = digitsIn(has(key) ? text(key) : QString());
    require(found.has_value(), key, tr("digits from 1 to 9"));
    return found.value_or(DigitSet());
}

void JsonFields::complain(const QString &problem)
{
    if (!m_problem)
        m_problem = problem;
}

void JsonFields::complainOfUnknown(const QString &key, const QString &value)
{
    complain(tr("\"%1\" is not a known value of \"%2\".").arg(excerptOf(value, 40), key));
}

void JsonFields::require(bool holds, const QString &key, const QString &expectation)
{
    if (!holds)
        complain((has(key) ? tr("\"%1\" must be %2.") : tr("\"%1\" is missing; it must be %2."))
                     .arg(key, expectation));
}

QString toQString(DigitSet digits)
{
    QString text;
    for (const Digit digit : digits)
        text += QString::number(digit.value());
    return text;
}

QByteArray compactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace sudoduel
