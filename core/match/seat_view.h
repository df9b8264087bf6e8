#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

#include <string>
#include <vector>

namespace sudoduel {

enum class CellKind : std::uint8_t { Empty, Clue, Entry };

struct CellView
{
    CellKind kind = CellKind::Empty;
    /// A hidden cell shows whether it is filled, but no digit and no jottings.
    bool hidden = false;
    std::optional<Digit> digit;
    DigitSet jottings;

    bool operator==(const CellView &) const = default;
};

struct PlayerView
{
    std::string name;
    TeamIndex team = 0;
    Loadout loadout;
    PerCell<CellView> cells;
    /// The team's balance.
    int points = 0;
    /// By this player, on any grid.
    int filled = 0;
    /// How many cells were empty at the start.
    int toFill = 0;
    int mistakes = 0;
    std::array<Period, allTiers.size()> cooldowns{};
    Effects effects;
    /// The cells of this grid that this player filled.
    CellSet ownEntries;
    /// On a shared grid, where they are working.
    std::optional<Cell> cursor;
    /// Its player is gone.
    bool vacated = false;
    /// The match's.
    const Ruleset *ruleset = &rulesetOf(RulesetId::Classic);
    /// See progressOf(), which counts up to fullProgress.
    int progress = 0;
    /// What their next slip would cost. A guess may cost more.
    Millis nextFreeze{};
    int rivalsToFill = toFill;

    // In a mode with places.
    /// From 1, as the race stands.
    int place = 0;
    std::optional<Millis> finishedAt;
    bool hasDroppedOut = false;
    /// For each tier, the time from which they can be attacked again.
    std::array<Millis, allTiers.size()> shelteredUntil{};

    bool isOutOfRace() const { return finishedAt || hasDroppedOut; }

    /// As they are when this player uses it on themselves or on their rival.
    AbilityTerms termsOf(Ability ability) const;
    /// The digits on show; hidden cells are blank.
    Grid visibleGrid() const;
    CellSet cellsThatAre(CellKind kind) const;
    CellSet hiddenCells() const;
    /// Whether the ability of this tier was brought, is affordable and has cooled down.
    bool isReady(Tier tier, Millis now) const;

    bool operator==(const PlayerView &) const = default;
};

/// All that one seat may know at one moment. Screens and bots get nothing else.
struct SeatView
{
    /// Negative during the countdown, in which every cell is hidden.
    Millis now{};
    Millis limit{};
    SeatIndex self = 0;
    SeatIndex rival = 0;
    std::vector<PlayerView> players;
    std::optional<Outcome> outcome;
    Mode mode = Mode::Duel;
    /// Without the other seat's throw.
    TurnState turn;
    std::optional<Millis> turnLimit;
    Circle circle = Circle::OfThree;
    const Ruleset *ruleset = &rulesetOf(RulesetId::Classic);
    /// In a contest, who would win if time ran out now.
    std::optional<TeamIndex> leader;

    const ModeRule &rule() const { return ruleOf(mode); }
    const PlayerView &own() const { return players[self]; }
    /// When the clock on show runs out: the match's, or the turn's. Nothing if it counts up.
    std::optional<Millis> deadline() const;
    /// For a player who has finished: the teammate with the most left to do.
    std::optional<SeatIndex> neediestTeammate() const;
    /// The next time at which the view changes without a command, apart from `now`.
    std::optional<Millis> nextChange() const;
};

SeatView viewOf(const MatchState &state, SeatIndex viewer, Millis now);

/// The same, but with each board as its owner sees it. For those who may see them all.
SeatView openViewOf(const MatchState &state, Millis now);

/// As openViewOf(), but with no digits while a race lasts: it goes on after the first grid is full, and those
/// who still run may be in sight of a watcher's screen.
SeatView watchersViewOf(const MatchState &state, Millis now);

/// Drops other seats' refusals, and the digits of mistakes on the other team's grids.
Events visibleEvents(const MatchState &state, Events events, SeatIndex viewer);

} // namespace sudoduel
