#pragma once

#include "app/desktop/party/views/party_view.h"
#include "net/discovery/browser.h"

namespace sudoduel {

/// A tournament that the player could go to.
struct PartyOffer
{
    enum class Way : std::uint8_t {
        /// They can enter.
        Join,
        /// It has begun without them.
        Watch,
        /// They play in it, or run it.
        Return,
    };

    TournamentNotice notice;
    Way way = Way::Join;
    /// Nothing for the lobby that the window is in.
    std::optional<Address> address;
    bool isLocked = false;

    bool operator==(const PartyOffer &) const = default;
};

/// The one that matters most: the player's own while it lasts, then one that they can enter, then one to
/// watch. `followed` is that of the lobby that the window is in. Those that are over are not offered.
std::optional<PartyOffer> bestOffer(const PartyView &followed, const std::vector<Sighting> &nearby);

/// That tournament in whatever phase, if a lobby nearby holds it.
std::optional<PartyOffer> offerOf(const TournamentId &id, const std::vector<Sighting> &nearby);

/// The tournament of a view that has one.
PartyOffer offerOf(const PartyView &followed);

} // namespace sudoduel
