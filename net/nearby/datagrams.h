#pragma once

#include "net/nearby/lan.h"
#include "net/wire/credentials.h"
#include "net/wire/presence.h"

#include <variant>

// What games on one network say to each other outside any room. docs/protocol.md describes it.

namespace sudoduel {

/// New at each start of a game.
using RunId = Bytes<struct RunIdTag, 8>;
using ProbeNonce = Bytes<struct ProbeNonceTag, 16>;
using ChallengeId = Bytes<struct ChallengeIdTag, 8>;

/// When a game said something. No two of its stamps are equal.
struct Stamp
{
    RunId run;
    /// Since the run began.
    std::int64_t milliseconds = 0;

    static auto fields(auto &self) { return std::tie(self.run, self.milliseconds); }
    bool isValid() const { return milliseconds >= 0; }
};

/// "I am here", or without a presence "I am leaving". Its signature also covers the endpoint that it is sent
/// from, so it is worthless from any other.
struct Announcement
{
    PublicKey key;
    Stamp stamp;
    std::optional<Presence> presence;
    /// Of the Probe that it answers, which shows that it is no recording.
    std::optional<ProbeNonce> nonce;

    QByteArray toDatagram(const Identity &sender, Endpoint from) const;
    static std::optional<Announcement> fromDatagram(const QByteArray &datagram, Endpoint from);

    static auto fields(auto &self) { return std::tie(self.key, self.stamp, self.presence, self.nonce); }
};

/// From a program that listens and does not announce itself. It names nobody.
struct Call
{
    /// It has only just begun to listen.
    bool isFirst = false;

    QByteArray toDatagram() const;
    static std::optional<Call> fromDatagram(const QByteArray &datagram);

    static auto fields(auto &self) { return std::tie(self.isFirst); }
};

/// Asks one game for an Announcement with this nonce. It is padded, so that the answer amplifies nothing.
struct Probe
{
    ProbeNonce nonce;

    QByteArray toDatagram() const;
    static std::optional<Probe> fromDatagram(const QByteArray &datagram);
};

namespace to_neighbour {

/// Repeated for as long as it stands.
struct Challenge
{
    static constexpr int messageNumber = 20;
    /// The challenger may be hidden.
    Presence presence;

    static auto fields(auto &self) { return std::tie(self.presence); }
};

/// The challenge is on show.
struct Ringing
{
    static constexpr int messageNumber = 21;
};

struct Refused
{
    static constexpr int messageNumber = 22;
    /// Otherwise the player said no.
    bool isBusy = false;

    static auto fields(auto &self) { return std::tie(self.isBusy); }
};

/// The sender has opened a room, with a seat that is kept for whoever brings the admission.
struct Accepted
{
    static constexpr int messageNumber = 23;
    std::uint16_t port = 0;
    Admission admission;

    static auto fields(auto &self) { return std::tie(self.port, self.admission); }
    bool isValid() const { return port != 0; }
};

struct Withdrawn
{
    static constexpr int messageNumber = 24;
};

} // namespace to_neighbour

using ToNeighbour = std::variant<to_neighbour::Challenge, to_neighbour::Ringing, to_neighbour::Refused,
                                 to_neighbour::Accepted, to_neighbour::Withdrawn>;

/// A message about a challenge. It travels sealed: see Sealer.
struct Letter
{
    Stamp stamp;
    /// The latest that was heard from the receiver, which shows that the letter is no recording.
    Stamp quoted;
    Endpoint from;
    ChallengeId challenge;
    ToNeighbour message;

    QByteArray toBytes() const;
    static std::optional<Letter> fromBytes(const QByteArray &bytes);

    static auto fields(auto &self)
    {
        return std::tie(self.stamp, self.quoted, self.from, self.challenge, self.message);
    }
};

/// Whether it starts as one of these does, or as a sealed letter. Discovery shares the port.
bool isNearbyDatagram(const QByteArray &datagram);

/// What a sealed letter starts with.
constexpr QByteArrayView letterMark = "SDUL*1";

} // namespace sudoduel
