#pragma once

#include "core/match/ability.h"
#include "core/match/gesture.h"
#include "core/match/mode.h"
#include "core/match/ruleset.h"
#include "core/people/pace.h"
#include "core/puzzle/grid.h"

#include <cstdint>
#include <string>
#include <vector>

namespace sudoduel {

/// Positions in Setup::seats, and the numbers that those seats give as their team.
using SeatIndex = int;
using TeamIndex = int;

/// The most that a mode without places has.
constexpr int teamCount = 2;
constexpr Millis countdownTime = 3s;
constexpr Millis defaultTimeLimit = 4min;
/// Also ends a match of a mode that has no time limit.
constexpr Millis longestTimeLimit = 24h;
constexpr Millis networkTurnLimit = 60s;

constexpr Millis standardLimitOf(Mode mode)
{
    return ruleOf(mode).hasTimeLimit ? defaultTimeLimit : longestTimeLimit;
}

struct SeatSetup
{
    /// UTF-8.
    std::string name;
    TeamIndex team = 0;
    Loadout loadout;
    /// A position in Setup::puzzles.
    int puzzle = 0;
    bool bot = false;
    /// Classic has no use for it. Elsewhere a seat without one has the assumed pace.
    std::optional<Pace> pace;

    bool operator==(const SeatSetup &) const = default;
};

/// Everything that is fixed before the first command.
struct Setup
{
    Mode mode = Mode::Duel;
    std::vector<Grid> puzzles;
    /// Seeds the dice.
    std::uint64_t seed = 0;
    Millis limit = defaultTimeLimit;
    std::vector<SeatSetup> seats;

    // For modes with turns.
    /// Who starts, instead of a throw.
    std::optional<SeatIndex> first;
    Circle circle = Circle::OfThree;
    std::optional<Millis> turnLimit;

    RulesetId ruleset = RulesetId::Classic;

    bool operator==(const Setup &) const = default;
};

enum class SetupError : std::uint8_t {
    WrongSeats,
    BadTimeLimit,
    MissingPuzzle,
    SeveralGrids,
    NoSolution,
    SeveralSolutions,
    NothingToFill,
    BadPace,
};

/// Why the mode cannot be played on `clues`, if it cannot.
std::optional<SetupError> findPuzzleError(const Grid &clues, Mode mode = Mode::Duel);
std::optional<SetupError> findError(const Setup &setup);

/// Whether seats on these teams are as many as the mode needs, and evenly divided. With places, each
/// number below the count of seats must be one seat's team.
bool makeFullTeams(Mode mode, const std::vector<TeamIndex> &teams);

/// The opponent who shares the seat's puzzle, or else the one with the same place in their team; in Classic,
/// the first one. With no opponent, the seat itself. With places it changes as they do: see rivalAmong().
SeatIndex rivalOf(const Setup &setup, SeatIndex seat);

} // namespace sudoduel
