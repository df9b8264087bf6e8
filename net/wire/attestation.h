#pragma once

#include "net/wire/fields.h"
#include "net/wire/identity.h"
#include "net/wire/signed_list.h"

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

    /// For the list as it stands.
    static Attestation of(const SignedList &list, SeatIndex seat, Millis at, bool complete,
                          const MatchId &match, const Identity &signer);

    bool isGenuine(const MatchId &match, const PublicKey &signer) const;
    bool describes(const SignedList &other) const;

    static auto fields(auto &self)
    {
        return std::tie(self.seat, self.count, self.at, self.complete, self.list, self.signature);
    }
    bool isValid() const { return seat >= 0 && count >= 0; }
};

} // namespace sudoduel
