#pragma once

#include <QString>

#include <cstdint>

namespace sudoduel {

/// Why a link ended or could not be made. The numbers travel, so each keeps its own for ever.
enum class Fault : std::uint8_t {
    Closed = 0,
    Dropped = 1,
    Silent = 2,
    Refused = 3,
    TimedOut = 4,
    UnknownName = 5,
    Unreachable = 6,
    NotSudoDuel = 7,
    WrongService = 8,
    TheirVersionIsOlder = 9,
    OurVersionIsOlder = 10,
    PasswordNeeded = 11,
    WrongPassword = 12,
    NoPasswordThere = 13,
    BadProof = 14,
    TooManyConnections = 15,
    Malformed = 16,
    FrameTooLarge = 17,
    TooFast = 18,
    NotReading = 19,
    RoomFull = 20,
    Kicked = 21,
    UnfairDraw = 22,
    WrongCode = 23,
    LobbyKeyChanged = 24,
    SignedInElsewhere = 25,
    SeatLost = 26,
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
/// Why something is not on offer, given the name of the player whose release lacks it.
QString describeOldGame(const QString &player);
QString describeOldLobby();

} // namespace sudoduel
