#pragma once

#include "core/sudoku/hints.h"

namespace sudoduel {

/// Shows a candidate's part in a step. Each has a shape as well as a colour, and the words name the shape.
enum class StepBadge : std::uint8_t { Disc, Ring, Square, Diamond };

/// What the picture of an elimination shows, apart from where it is drawn.
struct StepDiagram
{
    /// Cells that act as one: a chain's group, or a set.
    struct Group
    {
        CellSet cells;
        StepBadge badge = StepBadge::Disc;

        bool operator==(const Group &) const = default;
    };

    struct Link
    {
        ChainNode from;
        ChainNode to;
        bool isStrong = false;
        /// Whether the walk has just come along it.
        bool isCurrent = false;
    };

    PerCell<std::array<std::optional<StepBadge>, Digit::count>> badges;
    std::vector<Group> groups;
    std::vector<Link> links;
    std::vector<Candidate> struck;

    std::optional<StepBadge> badgeOf(Candidate candidate) const
    {
        return badges[candidate.cell][candidate.digit.index()];
    }
    /// Those that have a badge.
    CellSet cells() const;
};

/// For a hint that is no single. With a `stage`, its chain goes only as far as that link of its message.
StepDiagram diagramOf(const CellHint &hint, const Candidates &candidates, std::optional<int> stage = {});

} // namespace sudoduel
