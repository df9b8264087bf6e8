#pragma once

#include "core/match/command.h"
#include "net/wire/bytes.h"
#include "net/wire/decoded.h"
#include "net/wire/fields.h"

#include <QCborArray>
#include <QCborValue>

#include <algorithm>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

// Turns typed messages into CBOR and back. A record is an array of its fields; a variant is its
// alternative's number followed by its fields. Whatever read() accepts is a valid value of its type.
//
// A record lists its fields in `static auto fields(auto &self)`, and may add `bool isValid() const`.
// Fields may be appended in later releases, as fields.h describes: readers ignore those that they do not
// know. A record that is signed whole has a member `QCborValue asSent`, which keeps them.

namespace sudoduel::wire {

/// Specialise with the last enumerator to let an enum travel.
template <typename Enum>
constexpr std::optional<Enum> lastOf = std::nullopt;

/// What names an alternative of a variant. Specialise it for those that cannot state their own.
template <typename Record>
constexpr int numberOf = Record::messageNumber;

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

/// Whether what arrived may stand for a value that we would write as `ours`. What it has besides is bounded,
/// because it will be passed on within limits of our own.
bool isWithinLimitOf(const QCborValue &ours, const QCborValue &sent);

/// `sent`, if it is a form of `value`, and otherwise the value written afresh.
template <typename Value>
QCborValue asSent(const Value &value, const QCborValue &sent)
{
    const QCborValue ours = write(value);
    Value theirs;
    const bool isSame =
        !sent.isUndefined() && isWithinLimitOf(ours, sent) && read(sent, theirs) && theirs == value;
    return isSame ? sent : ours;
}

/// The same, for the setup and for each command alone: a list that is closed by one side keeps the rest.
QCborValue asSent(const Replay &replay, const QCborValue &sent);

template <typename Value>
struct Codec
{
    static QCborValue write(const Value &record, QCborArray array = {})
    {
        std::apply([&](const auto &...field) { (array.append(wire::write(field)), ...); },
                   Layout<Value>::fields(record));
        while (!array.isEmpty() && array.last().isUndefined())
            array.removeLast();
        if constexpr (requires { record.asSent; }) {
            Value theirs;
            if (record.asSent != array && isWithinLimitOf(array, record.asSent)
                && readFields(record.asSent, theirs, 0) && write(theirs) == array)
                return record.asSent;
        }
        return array;
    }

    static bool read(const QCborValue &cbor, Value &record, qsizetype position = 0)
    {
        if constexpr (requires { record.asSent; })
            record.asSent = cbor;
        return readFields(cbor, record, position);
    }

private:
    static bool readFields(const QCborValue &cbor, Value &record, qsizetype position)
    {
        const QCborArray array = cbor.toArray();
        const auto readAll = [&](auto &&...field) {
            return (wire::read(array.at(position++), field) && ...);
        };
        if (!cbor.isArray() || !std::apply(readAll, Layout<Value>::fields(record)))
            return false;
        if constexpr (requires { record.isValid(); })
            return record.isValid();
        return true;
    }
};

template <typename Value>
struct Codec<Added<Value>>
{
    static QCborValue write(Added<Value> field)
    {
        return field.value == Value{} ? QCborValue() : wire::write(field.value);
    }

    static bool read(const QCborValue &cbor, Added<Value> field)
    {
        field.value = {};
        return cbor.isUndefined() || wire::read(cbor, field.value);
    }
};

template <typename Value, typename Cbor>
struct Codec<Kept<Value, Cbor>>
{
    static QCborValue write(Kept<Value, Cbor> field) { return asSent(field.value, field.sent); }

    static bool read(const QCborValue &cbor, Kept<Value, Cbor> field)
    {
        if (!wire::read(cbor, field.value))
            return false;
        field.sent = wire::write(field.value) == cbor ? QCborValue() : cbor;
        return true;
    }
};

template <typename... Records>
struct Codec<std::variant<Records...>>
{
    static constexpr std::array numbers{numberOf<Records>...};
    static_assert(((std::ranges::count(numbers, numberOf<Records>) == 1) && ...),
                  "Two messages have one number");

    static QCborValue write(const std::variant<Records...> &variant)
    {
        return std::visit(
            []<typename Record>(const Record &record) {
                return Codec<Record>::write(record, {numberOf<Record>});
            },
            variant);
    }

    static bool read(const QCborValue &cbor, std::variant<Records...> &variant)
    {
        const std::optional<qint64> number = integerIn(cbor.toArray().at(0));
        return ((number == numberOf<Records>
                 && Codec<Records>::read(cbor, variant.template emplace<Records>(), 1))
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

template <typename Variant>
Decoded<Variant> decodeMessage(const QByteArray &bytes)
{
    const QCborValue cbor = parse(bytes);
    if (Variant message; read(cbor, message))
        return message;
    const std::optional<qint64> number = integerIn(cbor.toArray().at(0));
    const bool isUnknown = number >= 0 && std::ranges::count(Codec<Variant>::numbers, *number) == 0;
    return tl::unexpected(isUnknown ? Unread::Unknown : Unread::Malformed);
}

} // namespace sudoduel::wire
