#pragma once

#include <cstdint>
#include <optional>

namespace sudoduel {

/// Positions in a tournament's entrants, who are in the order of entry, and in its fixtures.
using EntrantIndex = int;
using FixtureIndex = int;

enum class FixtureResult : std::uint8_t { FirstWon, SecondWon, Drawn, BothLost };

/// What a result rests on.
enum class FixtureBasis : std::uint8_t {
    Played,
    /// The loser did not turn up, had left or was removed.
    Walkover,
    /// The first side has no opponent.
    Bye,
    /// Its matches did not settle it: too many were drawn in a knockout, or came to nothing.
    TieBreak,
    /// The organiser set it.
    Correction,
};

/// A meeting of two entrants. It takes one match, unless that has to be played again.
struct Fixture
{
    /// From 0. An arena has no rounds.
    int round = 0;
    /// Nobody, while an earlier fixture of a knockout is open, and opposite a bye.
    std::optional<EntrantIndex> first;
    std::optional<EntrantIndex> second;
    /// While a match is being played: its number among all that the tournament has begun.
    std::optional<int> running;
    std::optional<FixtureResult> result;
    FixtureBasis basis = FixtureBasis::Played;
    /// Drawn matches of a knockout that were played again.
    int draws = 0;
    /// Matches that gave no result which could be verified.
    int failures = 0;

    bool has(EntrantIndex entrant) const { return first == entrant || second == entrant; }
    std::optional<EntrantIndex> opponentOf(EntrantIndex entrant) const
    {
        return first == entrant ? second : first;
    }
    std::optional<EntrantIndex> winner() const
    {
        if (result == FixtureResult::FirstWon)
            return first;
        return result == FixtureResult::SecondWon ? second : std::nullopt;
    }

    bool operator==(const Fixture &) const = default;
};

} // namespace sudoduel
