#pragma once

#include "net/wire/room.h"
#include "net/wire/tournament_state.h"

// What players and a lobby say to each other about its tournament. A message keeps its number for ever.

namespace sudoduel {

/// What a tournament expects of one player.
enum class EntryStatus : std::uint8_t {
    Outside,
    /// They have entered, and may have more to play.
    Expected,
    /// They have no more to play.
    Done,
    Left,
    Removed,
};

enum class Steering : std::uint8_t { Start, Pause, Resume, End };

namespace to_lobby {

/// Asks for the tournament's state, now and whenever it changes.
struct FollowTournament
{
    static constexpr int messageNumber = 22;
    static Features needs() { return {Feature::Tournaments}; }
};

/// Enters, comes back or leaves.
struct SetEntered
{
    static constexpr int messageNumber = 23;
    static Features needs() { return {Feature::Tournaments}; }
    bool isEntered = true;
    static auto fields(auto &self) { return std::tie(self.isEntered); }
};

/// The sender is in no match, has reported their last, and can be paired once. `port` is where they listen;
/// 0 takes the offer back.
struct StandBy
{
    static constexpr int messageNumber = 24;
    static Features needs() { return {Feature::Tournaments}; }
    std::uint16_t port = 0;
    Pace pace = assumedPace;
    /// A match is Classic only if both ask for that.
    RulesetId ruleset = RulesetId::Classic;
    static auto fields(auto &self) { return std::tie(self.port, self.pace, self.ruleset); }
    bool isValid() const { return isPace(pace); }
};

// The rest are the organiser's.

struct CreateTournament
{
    static constexpr int messageNumber = 25;
    static Features needs() { return {Feature::Tournaments}; }
    /// Without one, it is the lobby's name.
    std::optional<QString> title;
    TournamentPlan plan;
    static auto fields(auto &self) { return std::tie(self.title, self.plan); }
    bool isValid() const { return plan.isValid() && (!title || TournamentNotice{.title = *title}.isValid()); }
};

struct SteerTournament
{
    static constexpr int messageNumber = 26;
    static Features needs() { return {Feature::Tournaments}; }
    Steering steering = Steering::Start;
    static auto fields(auto &self) { return std::tie(self.steering); }
};

struct FillWithBots
{
    static constexpr int messageNumber = 27;
    static Features needs() { return {Feature::Tournaments}; }
    /// How many there are to be, bots included.
    int entrants = fewestEntrants;
    static auto fields(auto &self) { return std::tie(self.entrants); }
    bool isValid() const { return entrants >= 0 && entrants <= mostEntrants; }
};

struct RemoveEntrant
{
    static constexpr int messageNumber = 28;
    static Features needs() { return {Feature::Tournaments}; }
    PublicKey entrant;
    static auto fields(auto &self) { return std::tie(self.entrant); }
};

struct CorrectResult
{
    static constexpr int messageNumber = 29;
    static Features needs() { return {Feature::Tournaments}; }
    FixtureIndex fixture = 0;
    std::optional<FixtureResult> result;
    static auto fields(auto &self) { return std::tie(self.fixture, self.result); }
};

} // namespace to_lobby

namespace to_player {

struct TournamentUpdate
{
    static constexpr int messageNumber = 19;
    static Features needs() { return {Feature::Tournaments}; }
    /// Nothing if the lobby holds none.
    std::optional<TournamentState> state;
    static auto fields(auto &self) { return std::tie(self.state); }
};

/// Sent to an entrant when they sign in, in answer to SetEntered, and whenever it changes.
struct EntryUpdate
{
    static constexpr int messageNumber = 20;
    static Features needs() { return {Feature::Tournaments}; }
    EntryStatus status = EntryStatus::Outside;
    TournamentKind kind = TournamentKind::Arena;
    static auto fields(auto &self) { return std::tie(self.status, self.kind); }
};

/// Answers SetEntered.
struct EntryRefused
{
    static constexpr int messageNumber = 21;
    static Features needs() { return {Feature::Tournaments}; }
    TournamentError error = TournamentError::Impossible;
    static auto fields(auto &self) { return std::tie(self.error); }
};

/// Answers FollowTournament, or one of the organiser's messages.
struct TournamentRefused
{
    static constexpr int messageNumber = 22;
    static Features needs() { return {Feature::Tournaments}; }
    TournamentError error = TournamentError::Impossible;
    static auto fields(auto &self) { return std::tie(self.error); }
};

} // namespace to_player

} // namespace sudoduel
