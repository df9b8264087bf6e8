#pragma once

#include "net/wire/lobby_messages.h"
#include "net/wire/match_messages.h"

#include <variant>

// What a program writes down during a match, so that it can come back to it after being killed. It
// is stored, so an entry keeps its number and its fields for ever.

namespace sudoduel {

/// How the other side of a room is found again.
struct Directions
{
    /// The room's.
    QString password;
    /// Where this side listened; 0 if it did not.
    std::uint16_t port = 0;
    /// For a guest who dialled the host by its address.
    std::optional<Address> host;
    /// For players whom a lobby introduced.
    std::optional<Address> lobby;
    QString lobbyPassword;
    std::vector<to_player::Introduction> introductions;

    static auto fields(auto &self)
    {
        return std::tie(self.password, self.port, self.host, self.lobby, self.lobbyPassword,
                        self.introductions);
    }
};

/// Times are Clock::wallTime(), in milliseconds.
namespace entry {

struct Opened
{
    static constexpr int messageNumber = 0;
    Setup setup;
    /// Its members are the seats.
    Room room;
    SeatIndex seat = 0;
    /// The host has every seat's, and a guest its own.
    std::vector<SeatToken> tokens;
    bool hosts = false;
    /// When the countdown ends.
    qint64 origin = 0;
    Directions directions;
    /// Present if the match is rated.
    std::optional<SignedPairing> pairing;
    QCborValue setupAsSent;
    /// Empty unless the match can outlive its host.
    std::vector<GuestContact> contacts = {};

    const SeatToken &token() const { return tokens[hosts ? seat : 0]; }

    static auto fields(auto &self)
    {
        return wire::tie(wire::Kept{self.setup, self.setupAsSent}, self.room, self.seat, self.tokens,
                         self.hosts, self.origin, self.directions, self.pairing, wire::Added{self.contacts});
    }
    bool isValid() const;
};

/// One of this seat's moves, before it is sent.
struct Made
{
    static constexpr int messageNumber = 1;
    to_host::Move move;
    static auto fields(auto &self) { return std::tie(self.move); }
};

/// On the host, before it is sent.
struct Stamped
{
    static constexpr int messageNumber = 2;
    Command command;
    QCborValue commandAsSent;
    static auto fields(auto &self) { return wire::tie(wire::Kept{self.command, self.commandAsSent}); }
};

/// The other side could be heard: the host, or at least one guest.
struct InTouch
{
    static constexpr int messageNumber = 3;
    qint64 at = 0;
    static auto fields(auto &self) { return std::tie(self.at); }
};

/// That guest's seat hosts from now on.
struct HostChanged
{
    static constexpr int messageNumber = 4;
    SeatIndex seat = 1;
    static auto fields(auto &self) { return std::tie(self.seat); }
};

} // namespace entry

using JournalEntry =
    std::variant<entry::Opened, entry::Made, entry::Stamped, entry::InTouch, entry::HostChanged>;

QByteArray encode(const JournalEntry &entry);
std::optional<JournalEntry> decodeJournalEntry(const QByteArray &bytes);

} // namespace sudoduel
