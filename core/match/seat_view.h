#pragma once

#include "core/match/event.h"
#include "core/match/race_state.h"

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
    int filled = 0;
    /// How many cells were empty at the start.
    int toFill = 0;
    int mistakes = 0;
    std::array<Period, allTiers.size()> cooldowns{};
    Effects effects;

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

    const PlayerView &own() const { return players[self]; }
    /// The next time at which the view changes without a command, apart from `now`.
    std::optional<Millis> nextChange() const;
};

SeatView viewOf(const RaceState &state, SeatIndex viewer, Millis now);

/// Drops other seats' refusals, and the digits of their mistakes.
Events visibleEvents(Events events, SeatIndex viewer);

} // namespace sudoduel
