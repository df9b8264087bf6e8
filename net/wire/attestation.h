#pragma once

#include "core/match/command.h"
#include "net/wire/crypto.h"
#include "net/wire/fields.h"
#include "net/wire/identity.h"

#include <tuple>

namespace sudoduel {

using MatchId = Bytes<struct MatchIdTag, 16>;

/// A player's signed word that a rated match began with a certain setup and commands.
struct Attestation
{
    SeatIndex seat = 0;
    /// How many commands it covers.
    int count = 0;
    /// The signer's match time.
    Millis at{};
    /// The list has no further commands.
    bool complete = false;
    Digest list;
    Signature signature;
    QCborValue asSent;

    /// For the replay as it stands. `sent` is that list as its host sent it, which is what all sides sign.
    static Attestation of(const Replay &replay, SeatIndex seat, Millis at, bool complete,
                          const MatchId &match, const Identity &signer, const QCborValue &sent = {});

    bool isGenuine(const MatchId &match, const PublicKey &signer) const;
    bool describes(const Replay &replay, const QCborValue &sent = {}) const;

    static auto fields(auto &self)
    {
        return std::tie(self.seat, self.count, self.at, self.complete, self.list, self.signature);
    }
    bool isValid() const { return seat >= 0 && count >= 0; }
};

} // namespace sudoduel
