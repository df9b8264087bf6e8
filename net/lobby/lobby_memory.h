#pragma once

#include "net/wire/address.h"
#include "net/wire/signed_pairing.h"

namespace sudoduel {

/// What a player's program remembers about lobbies from one run to the next.
class LobbyMemory
{
public:
    virtual ~LobbyMemory() = default;

    /// The key that the lobby at this address had when it was first used.
    virtual std::optional<PublicKey> pinnedKey(const Address &lobby) const = 0;
    virtual void pin(const Address &lobby, const std::optional<PublicKey> &key) = 0;

    /// Reports are kept until their lobby has acknowledged them.
    virtual std::vector<Report> keptReports() const = 0;
    virtual void keep(const Report &report) = 0;
    virtual void discard(const MatchId &match) = 0;
};

} // namespace sudoduel
