#pragma once

#include "tests/simulation/fake_network.h"
#include "tests/simulation/saboteur.h"

#include <vector>

namespace sudoduel::test {

struct Incident
{
    enum class Kind : std::uint8_t {
        /// The player's machine is off the network; briefly, that is a stall.
        Cut,
        /// The players cannot reach each other, but can reach the lobby.
        Partition,
        /// The player's connections break, as when a router forgets them.
        Reset,
        Kill,
        KillLobby,
    };

    Kind kind = Kind::Cut;
    int player = 0;
    /// From when both players have begun the countdown.
    Millis at{};
    Millis duration{};
};

/// Everything that is to happen in one simulated match.
struct FaultPlan
{
    enum class Venue : std::uint8_t { Direct, Lobby, HostFirewalled, Relayed };
    enum class Prospect : std::uint8_t {
        /// Every outage is over well within the grace period.
        Recovers,
        /// The last one ends about when the grace period does, so it may go either way.
        Borderline,
        /// The last one's player stays away far too long.
        Absent,
    };

    static FaultPlan from(std::uint64_t seed);
    bool hasLobby() const { return venue != Venue::Direct; }
    QString describe() const;

    Venue venue = Venue::Direct;
    Prospect prospect = Prospect::Recovers;
    FakeNetwork::Conditions conditions;
    Millis limit{};
    std::array<Millis, 2> paces{};
    /// Whether a program stays in the room after the match, as the game does, or quits, as a bot does.
    bool lingers = false;
    std::vector<Incident> incidents;
    /// It comes before any incident.
    std::optional<Sabotage> sabotage;
    Millis sabotageAt{};
};

} // namespace sudoduel::test
