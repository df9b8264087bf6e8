#pragma once

#include "core/match/outcome.h"
#include "core/puzzle/random.h"
#include "core/puzzle/unit.h"

#include <algorithm>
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
    /// The cells that a Peek of limited strength shows, and those that Erase hides.
    CellSet peekedCells;
    CellSet erasedCells;

    constexpr Period periodOf(Ability ability) const { return periods[indexOf(ability)]; }
    constexpr bool isRunning(Ability ability, Millis now) const { return periodOf(ability).contains(now); }
    constexpr bool operator==(const Effects &) const = default;
};

/// What a seat has only in a mode with places.
struct Racer
{
    int points = 0;
    /// When it made the move that filled its latest cell.
    Millis lastFilledAt{};
    /// When it gave up or was given up on, with its grid unfinished.
    std::optional<Millis> droppedOutAt;
    /// For each tier, the time from which it can be attacked again.
    std::array<Millis, allTiers.size()> shelteredUntil{};

    bool operator==(const Racer &) const = default;
};

struct SeatState
{
    /// Clues and correct entries.
    Grid grid;
    PerCell<DigitSet> jottings;
    /// Cells that have been jotted in or tried wrongly, and so pay no first-try bonus.
    CellSet touched;
    /// By this seat, on any grid.
    int filled = 0;
    int mistakes = 0;
    int refused = 0;
    Millis lastMadeAt{};
    /// The latest cooldown of each tier.
    std::array<Period, allTiers.size()> cooldowns{};
    Effects effects;
    /// The cells of this grid that this seat filled.
    CellSet ownEntries;
    std::optional<Cell> lastCell;
    /// When its player was given up on.
    std::optional<Millis> vacatedAt;
    /// Its mistakes, with each guess at the ruleset's weight.
    int weightedMistakes = 0;
    Racer racer;
};

/// For Score attack and the modes with turns. Arrays are by seat.
struct TurnState
{
    /// Absent until the throw is decided.
    std::optional<SeatIndex> toMove;
    /// When this turn, or this round of the throw, began.
    Millis since{};
    /// In turns that are over.
    std::array<Millis, 2> spent{};
    std::array<std::optional<Gesture>, 2> thrown{};
    /// The last round in which both threw.
    std::optional<std::array<Gesture, 2>> shown;
    /// In a row, since the last free cell.
    int passes = 0;
    bool solveOffered = false;
    bool solveUsed = false;
    std::optional<Cell> lastPlaced;

    /// The sum of the seat's turns up to `now`.
    Millis timeOf(SeatIndex seat, Millis now) const
    {
        return spent[seat] + (toMove == seat ? std::max(now - since, 0ms) : 0ms);
    }

    bool operator==(const TurnState &) const = default;
};

/// What never changes during a match; shared, so that copying a state is cheap.
struct Course
{
    Setup setup;
    /// In a race, one for each seat.
    std::vector<Grid> solutions;
    const Ruleset *ruleset = &rulesetOf(setup.ruleset);
};

/// A match after some commands.
struct MatchState
{
    std::shared_ptr<const Course> course;
    std::vector<SeatState> seats;
    /// By team, in a mode without places. pointsOf() serves every mode.
    std::array<int, teamCount> points{};
    Random dice{0};
    /// How it ended, unless by the clock.
    std::optional<Outcome> ending;
    /// From this time on nothing is accepted.
    Millis settlesAt{};
    Millis lastCommandAt{};
    TurnState turn;

    const Setup &setup() const { return course->setup; }
    const ModeRule &rule() const { return ruleOf(setup().mode); }
    const Ruleset &ruleset() const { return *course->ruleset; }
    TeamIndex teamOf(SeatIndex seat) const { return setup().seats[seat].team; }
    const Grid &cluesOf(SeatIndex seat) const { return setup().puzzles[setup().seats[seat].puzzle]; }
    int toFillOf(SeatIndex seat) const { return cluesOf(seat).emptyCells().size(); }
    Pace paceOf(SeatIndex seat) const { return setup().seats[seat].pace.value_or(assumedPace); }
    bool shareGrid(SeatIndex one, SeatIndex other) const { return one == other || !rule().hasOwnGrids; }
    /// What the seat can spend, which it shares with its teammates.
    int pointsOf(SeatIndex seat) const
    {
        return rule().hasPlaces ? seats[seat].racer.points : points[teamOf(seat)];
    }
    void addPoints(SeatIndex seat, int amount)
    {
        (rule().hasPlaces ? seats[seat].racer.points : points[teamOf(seat)]) += amount;
    }

    /// With no time allowed for moves that are on their way.
    void endAtOnce(const Outcome &outcome)
    {
        ending = outcome;
        settlesAt = std::min(settlesAt, outcome.at);
    }
};

} // namespace sudoduel
