#pragma once

#include "net/wire/room.h"
#include "tests/simulation/fake_network.h"
#include "tests/simulation/saboteur.h"

#include <vector>

namespace sudoduel::test {

struct Incident
{
    enum class Kind : std::uint8_t {
        /// The player's machine is off the network; briefly, that is a stall.
        Cut,
        /// The player cannot reach the other players, but can reach the lobby.
        Partition,
        /// The player's connections break, as when a router forgets them.
        Reset,
        Kill,
        KillLobby,
        /// The player leaves on purpose.
        Quit,
        /// Every program on the player's machine stands still.
        Sleep,
        /// The player drops out of a race, and stays to watch.
        Resign,
        /// Those on the far side can reach only each other.
        Split,
    };
    /// As a player: the guest who has taken over by then. If none has, nothing happens.
    static constexpr int heir = -1;

    Kind kind = Kind::Cut;
    int player = 0;
    /// From when all players have begun the countdown.
    Millis at{};
    Millis duration{};
    /// For a split: a bit for each player.
    int farSide = 0;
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

    /// Seeds that once failed are kept as tests, so what a seed means in a mode must not change.
    static FaultPlan from(std::uint64_t seed, Mode mode, RulesetId rules = RulesetId::Classic);

    const ModeRule &rule() const { return ruleOf(settings.mode); }
    /// Each is a program on a machine of its own. Player 0 hosts.
    int players() const { return static_cast<int>(paces.size()); }
    bool hasLobby() const { return venue != Venue::Direct; }
    bool hasShortTurns() const { return settings.turnLimit != networkTurnLimit; }
    bool isSeries() const { return settings.bestOf != BestOf::One; }
    /// What the player tells the room. They play ten times as fast, to keep the simulation short.
    Pace claimedPace(int player) const { return nearestPace(10 * paces[player]); }
    bool breaksTheRules() const { return sabotage && !isHarmless(*sabotage); }
    /// The one player who may fail to see the match out.
    std::optional<int> leaver() const;
    QString describe() const;

    Venue venue = Venue::Direct;
    /// The player whose machine also runs the lobby, which then shares its faults.
    std::optional<int> lobbyOwner;
    Prospect prospect = Prospect::Recovers;
    FakeNetwork::Conditions conditions;
    RoomSettings settings;
    std::vector<Millis> paces;
    /// Seats that the host fills itself.
    int ownBots = 0;
    /// Whether a program stays in the room after the match, as the game does, or quits, as a bot does.
    bool lingers = false;
    /// Those of the series that are played in peace, before the one that meets the faults.
    int matchesBefore = 0;
    /// Otherwise the guests find no port to stand by on, and the match ends with its host, as it does when
    /// one of them has the first release.
    bool standsBy = false;
    std::vector<Incident> incidents;
    /// It comes before any incident, on player 1's link.
    std::optional<Sabotage> sabotage;
    Millis sabotageAt{};
};

} // namespace sudoduel::test
