#pragma once

#include "net/wire/limits.h"
#include "net/wire/match_messages.h"

// What guests say to each other when their host is lost. The link then carries the match, so these have
// numbers that no message of a match has.

namespace sudoduel {

namespace to_guest {

/// Each second, from a guest who is looking for a host.
struct Candidacy
{
    static constexpr int messageNumber = 86;
    /// How many the sender's list has, and the state that they lead to.
    int commands = 0;
    StateHash hash{};
    /// In match time.
    Millis hostLastHeard{};
    /// The sender's moves that the list does not hold, oldest first.
    std::vector<to_host::Move> moves;
    static auto fields(auto &self)
    {
        return std::tie(self.commands, self.hash, self.hostLastHeard, self.moves);
    }
    bool isValid() const { return commands >= 0 && std::ssize(moves) <= limits::unconfirmedMoves; }
};

/// The sender hosts now, and its list begins with the receiver's. Rejoin is to follow on this link.
struct Hosting
{
    static constexpr int messageNumber = 87;
};

} // namespace to_guest

using ToGuest = std::variant<to_guest::Candidacy, to_guest::Hosting>;

QByteArray encode(const ToGuest &message);
Decoded<ToGuest> decodeToGuest(const QByteArray &payload);

/// What proves a seat to a host that was once a guest, given the contact that the two share.
SeatToken tokenOf(const GuestContact &contact);

} // namespace sudoduel
