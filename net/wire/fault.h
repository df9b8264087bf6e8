#pragma once

#include <QString>

#include <cstdint>

namespace sudoduel {

/// Why a link ended or could not be made. The numbers travel in farewells: only append.
enum class Fault : std::uint8_t {
    Closed,
    Dropped,
    Silent,
    Refused,
    TimedOut,
    UnknownName,
    Unreachable,
    NotSudoDuel,
    WrongService,
    TheirVersionIsOlder,
    OurVersionIsOlder,
    PasswordNeeded,
    WrongPassword,
    NoPasswordThere,
    BadProof,
    TooManyConnections,
    Malformed,
    FrameTooLarge,
    TooFast,
    NotReading,
    RoomFull,
    Kicked,
    UnfairDraw,
    WrongCode,
    LobbyKeyChanged,
    SignedInElsewhere,
    SeatLost,
};
constexpr Fault lastFault = Fault::SeatLost;

/// A word or two for logs.
const char *idOf(Fault fault);

struct Closure
{
    Fault fault = Fault::Closed;
    /// The other side chose to close the link, and gave this reason.
    bool byOtherSide = false;

    bool operator==(const Closure &) const = default;
};

/// Whether nobody meant it, so that another link may well work.
bool isAccident(Closure closure);

/// What happened and what to try next, for the user.
QString describe(Closure closure);

} // namespace sudoduel
