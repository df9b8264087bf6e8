#pragma once

#include "core/match/command.h"
#include "net/wire/bytes.h"

#include <QCborArray>
#include <QCborValue>

#include <tuple>
#include <utility>
#include <variant>
#include <vector>

// Turns typed messages into CBOR and back. A record is an array of its fields; a variant is its
// position followed by its fields. Whatever read() accepts is a valid value of its type.
//
// A record lists its fields in `static auto fields(auto &self)`, and may add `bool isValid() const`.
// Fields may be appended in later versions: readers ignore those that they do not know.

namespace sudoduel::wire {

/// Specialise with the last enumerator to let an enum travel.
template <typename Enum>
constexpr std::optional<Enum> lastOf = std::nullopt;

/// Specialise for records that cannot list their own fields.
template <typename Record>
struct Layout
{
    static auto fields(auto &self)
    {
        if constexpr (std::is_empty_v<Record>)
            return std::tuple<>();
        else
            return Record::fields(self);
    }
};

/// QCborValue::toInteger() alone would convert a floating-point number, which is undefined if it is large.
inline std::optional<qint64> integerIn(const QCborValue &cbor)
{
    return cbor.isInteger() ? std::optional(cbor.toInteger()) : std::nullopt;
}

/// The default is for records.
template <typename Value>
struct Codec;

template <typename Value>
QCborValue write(const Value &value)
{
    return Codec<Value>::write(value);
}

template <typename Value>
[[nodiscard]] bool read(const QCborValue &cbor, Value &value)
{
    return Codec<Value>::read(cbor, value);
}

template <typename Value>
struct Codec
{
    static QCborValue write(const Value &record, QCborArray array = {})
    {
        std::apply([&](const auto &...field) { (array.append(wire::write(field)), ...); },
                   Layout<Value>::fields(record));
        return array;
    }

    static bool read(const QCborValue &cbor, Value &record, qsizetype position = 0)
    {
        const QCborArray array = cbor.toArray();
        const auto readAll = [&](auto &...field) { return (wire::read(array.at(position++), field) && ...); };
        if (!cbor.isArray() || !std::apply(readAll, Layout<Value>::fields(record)))
            return false;
        if constexpr (requires { record.isValid(); })
            return record.isValid();
        return true;
    }
};

template <typename... Records>
struct Codec<std::variant<Records...>>
{
    static QCborValue write(const std::variant<Records...> &variant)
    {
        const QCborArray tag{static_cast<qint64>(variant.index())};
        return std::visit(
            [&]<typename Record>(const Record &record) { return Codec<Record>::write(record, tag); },
            variant);
    }

    static bool read(const QCborValue &cbor, std::variant<Records...> &variant)
    {
        const QCborValue tag = cbor.toArray().at(0);
        qint64 index = 0;
        return (
            (tag == QCborValue(index++) && Codec<Records>::read(cbor, variant.template emplace<Records>(), 1))
            || ...);
    }
};

template <typename Value>
struct Codec<std::optional<Value>>
{
    static QCborValue write(const std::optional<Value> &value)
    {
        return value ? wire::write(*value) : QCborValue(nullptr);
    }

    static bool read(const QCborValue &cbor, std::optional<Value> &value)
    {
        if (cbor.isNull())
            value.reset();
        return cbor.isNull() || cbor.isUndefined() || wire::read(cbor, value.emplace());
    }
};

template <typename Value>
struct Codec<std::vector<Value>>
{
    static QCborValue write(const std::vector<Value> &values)
    {
        QCborArray array;
        for (const Value &value : values)
            array.append(wire::write(value));
        return array;
    }

    static bool read(const QCborValue &cbor, std::vector<Value> &values)
    {
        const QCborArray array = cbor.toArray();
        for (const auto &item : array) {
            if (!wire::read(QCborValue(item), values.emplace_back()))
                return false;
        }
        return cbor.isArray();
    }
};

/// Integers and enums. Those of 64 bits travel as their two's complement.
template <typename Value>
    requires std::is_integral_v<Value> || std::is_enum_v<Value>
struct Codec<Value>
{
    static QCborValue write(Value value) { return static_cast<qint64>(value); }

    static bool read(const QCborValue &cbor, Value &value)
    {
        const std::optional<qint64> number = integerIn(cbor);
        value = static_cast<Value>(number.value_or(0));
        if constexpr (std::is_enum_v<Value> && sizeof(Value) == 1) {
            static_assert(lastOf<Value>.has_value());
            if (value > *lastOf<Value>)
                return false;
        }
        return static_cast<qint64>(value) == number;
    }
};

template <typename Tag, std::size_t Size>
struct Codec<Bytes<Tag, Size>>
{
    static QCborValue write(const Bytes<Tag, Size> &bytes) { return bytes.toByteArray(); }

    static bool read(const QCborValue &cbor, Bytes<Tag, Size> &bytes)
    {
        const auto found = Bytes<Tag, Size>::from(cbor.toByteArray());
        bytes = found.value_or(bytes);
        return found.has_value();
    }
};

/// Values with a form of their own, which codec.cpp gives.
template <typename Value>
concept Scalar = std::same_as<Value, QString> || std::same_as<Value, std::string>
                 || std::same_as<Value, Millis> || std::same_as<Value, Cell> || std::same_as<Value, Digit>
                 || std::same_as<Value, Grid> || std::same_as<Value, Loadout>;

QCborValue writeScalar(const QString &text);
QCborValue writeScalar(const std::string &text);
QCborValue writeScalar(Millis time);
QCborValue writeScalar(Cell cell);
QCborValue writeScalar(Digit digit);
QCborValue writeScalar(const Grid &grid);
QCborValue writeScalar(Loadout loadout);
bool readScalar(const QCborValue &cbor, QString &text);
bool readScalar(const QCborValue &cbor, std::string &text);
bool readScalar(const QCborValue &cbor, Millis &time);
bool readScalar(const QCborValue &cbor, Cell &cell);
bool readScalar(const QCborValue &cbor, Digit &digit);
bool readScalar(const QCborValue &cbor, Grid &grid);
bool readScalar(const QCborValue &cbor, Loadout &loadout);

template <Scalar Value>
struct Codec<Value>
{
    static QCborValue write(const Value &value) { return writeScalar(value); }
    static bool read(const QCborValue &cbor, Value &value) { return readScalar(cbor, value); }
};

/// Undefined unless `bytes` are exactly one CBOR value.
QCborValue parse(const QByteArray &bytes);

template <typename Value>
std::optional<Value> decode(const QByteArray &bytes)
{
    std::optional<Value> value(std::in_place);
    if (!read(parse(bytes), *value))
        value.reset();
    return value;
}

} // namespace sudoduel::wire
