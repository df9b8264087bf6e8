#pragma once

#include "core/match/ability.h"
#include "core/puzzle/grid.h"

#include <cstdint>
#include <string>
#include <vector>

namespace sudoduel {

/// Positions in Setup::seats, and the numbers that those seats give as their team.
using SeatIndex = int;
using TeamIndex = int;

enum class Mode : std::uint8_t { Duel };

/// The name used in files and on the command line.
std::string_view idOf(Mode mode);
std::optional<Mode> modeFromId(std::string_view id);
int teamSizeOf(Mode mode);

constexpr int teamCount = 2;
constexpr Millis countdownTime = 3s;
constexpr Millis defaultTimeLimit = 4min;
constexpr Millis longestTimeLimit = 24h;

struct SeatSetup
{
    /// UTF-8.
    std::string name;
    TeamIndex team = 0;
    Loadout loadout;
    /// A position in Setup::puzzles.
    int puzzle = 0;
    bool bot = false;

    bool operator==(const SeatSetup &) const = default;
};

/// Everything that is fixed before the first command.
struct Setup
{
    Mode mode = Mode::Duel;
    std::vector<Grid> puzzles;
    /// Seeds the abilities' dice.
    std::uint64_t seed = 0;
    Millis limit = defaultTimeLimit;
    std::vector<SeatSetup> seats;

    bool operator==(const Setup &) const = default;
};

enum class SetupError : std::uint8_t {
    WrongSeats,
    BadTimeLimit,
    MissingPuzzle,
    NoSolution,
    SeveralSolutions,
    NothingToFill,
};

/// Why `clues` cannot be raced on, if they cannot.
std::optional<SetupError> findPuzzleError(const Grid &clues);
std::optional<SetupError> findError(const Setup &setup);

} // namespace sudoduel
