#pragma once

#include "core/match/seat_view.h"

namespace sudoduel {

/// With no more than this many to fill, a side is on its last cells.
constexpr int lastCellCount = 5;

/// How far each side of a contest has come. Each is measured against its own puzzles, which in an even match
/// differ in their clues.
struct RaceStanding
{
    struct Side
    {
        /// From 0 to 1: the mean of its seats. Where progress decides, mistakes count against it.
        double share = 0;
        int toFill = 0;
        int left = 0;

        /// A player who is a side by themselves.
        static Side of(const PlayerView &player);

        /// Rounded down, so that 100 is a full grid.
        int percent() const;
        bool isOnLastCells() const { return left > 0 && left <= lastCellCount; }

        bool operator==(const Side &) const = default;
    };

    /// By team.
    std::array<Side, teamCount> sides;
    /// Once the match is over, its winner. Nobody, while they are level.
    std::optional<TeamIndex> leader;
    bool isOver = false;

    /// Whether the standing is also what decides when time runs out.
    static bool decidesAtTime(const Ruleset &ruleset);
    /// Nothing unless two sides race each other.
    static std::optional<RaceStanding> of(const SeatView &view);
    /// In a mode with places, one player's side alone, as viewpoint.h shows them. It is over once they
    /// finish.
    static RaceStanding ofRacer(const PlayerView &player);

    /// Whether the side behind would need more than its next cell to draw level.
    bool isLeadClear() const;

    bool operator==(const RaceStanding &) const = default;
};

} // namespace sudoduel
