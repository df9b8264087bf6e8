#pragma once

#include "app/desktop/match/race/race_standing.h"

namespace sudoduel {

/// A turn in a race that is worth a sound or a sentence.
struct RaceNews
{
    enum class Kind : std::uint8_t { TookLead, OnLastCells };

    Kind kind = Kind::TookLead;
    TeamIndex team = 0;

    bool operator==(const RaceNews &) const = default;
};

/// Finds the news in one view after another. Two who are neck and neck swap places with every cell, so a lead
/// is news only once it is clear, and only if the other side had the last clear one.
class RaceTracker
{
public:
    /// There is none in the first view, in a countdown, or once the match is over.
    std::vector<RaceNews> follow(const SeatView &view);

private:
    std::optional<RaceStanding> m_last;
    std::optional<TeamIndex> m_clearLeader;
};

} // namespace sudoduel
