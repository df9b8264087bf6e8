#pragma once

#include <QCborValue>

#include <tuple>

// What a record may list among its fields besides plain members. Such a list is made with wire::tie().

namespace sudoduel::wire {

/// A field that the first release lacks. While it has its default value it is not sent, so the record's bytes
/// stay those that the first release made, and signed.
template <typename Value>
struct Added
{
    Value &value;
};

/// A field that is signed. If it arrives with more than this release would write, `sent` keeps it whole, and
/// goes out in its place for as long as it still says the same as `value`.
template <typename Value, typename Cbor>
struct Kept
{
    Value &value;
    Cbor &sent;
};

/// The mode in a listing that every release reads. One that the first release lacks is written as a duel,
/// for which that release names no mode. Its player still sees the room, and is told on joining to update.
template <typename Value>
struct FirstReleaseMode
{
    Value &value;
};

/// The same mode again, later in the record, if it is one that the first release lacks. A reader that lacks
/// it too keeps the duel.
template <typename Value>
struct AddedMode
{
    Value &value;
};

template <typename Value>
FirstReleaseMode(Value &) -> FirstReleaseMode<Value>;
template <typename Value>
AddedMode(Value &) -> AddedMode<Value>;
template <typename Value>
Added(Value &) -> Added<Value>;
template <typename Value, typename Cbor>
Kept(Value &, Cbor &) -> Kept<Value, Cbor>;

template <typename... Fields>
std::tuple<Fields...> tie(Fields &&...fields)
{
    return {std::forward<Fields>(fields)...};
}

} // namespace sudoduel::wire
