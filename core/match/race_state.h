#pragma once

#include "core/match/outcome.h"
#include "core/puzzle/random.h"
#include "core/puzzle/unit.h"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace sudoduel {

/// From `since` up to, not including, `until`.
struct Period
{
    Millis since{};
    Millis until{};

    constexpr bool contains(Millis time) const { return time >= since && time < until; }
    constexpr bool operator==(const Period &) const = default;
};

/// What is acting on one seat.
struct Effects
{
    /// The latest run of each ability that has a duration, in the order of the enum. Peek is kept on
    /// the seat that looks.
    std::array<Period, abilityRules.size()> periods{};
    Period freeze;
    bool shielded = false;
    /// Clockwise, and negative for the other way.
    int quarterTurns = 0;
    SeatIndex peekedSeat = 0;
    Unit redactedLine;
    Digit lockedDigit;

    constexpr Period periodOf(Ability ability) const { return periods[indexOf(ability)]; }
    constexpr bool isRunning(Ability ability, Millis now) const { return periodOf(ability).contains(now); }
    constexpr bool operator==(const Effects &) const = default;
};

struct SeatState
{
    /// Clues and correct entries.
    Grid grid;
    PerCell<DigitSet> jottings;
    /// Cells that have been jotted in or tried wrongly, and so pay no first-try bonus.
    CellSet touched;
    int filled = 0;
    int mistakes = 0;
    int refused = 0;
    Millis lastMadeAt{};
    /// The latest cooldown of each tier.
    std::array<Period, allTiers.size()> cooldowns{};
    Effects effects;
};

/// What never changes during a race; shared, so that copying a state is cheap.
struct RaceCourse
{
    Setup setup;
    /// One for each seat.
    std::vector<Grid> solutions;
};

/// A race after some commands.
struct RaceState
{
    std::shared_ptr<const RaceCourse> course;
    std::vector<SeatState> seats;
    std::array<int, teamCount> points{};
    Random dice{0};
    /// How it ended, unless by the clock.
    std::optional<Outcome> ending;
    /// From this time on nothing is accepted.
    Millis settlesAt{};
    Millis lastCommandAt{};

    const Setup &setup() const { return course->setup; }
    TeamIndex teamOf(SeatIndex seat) const { return setup().seats[seat].team; }
    const Grid &cluesOf(SeatIndex seat) const { return setup().puzzles[setup().seats[seat].puzzle]; }
};

} // namespace sudoduel
