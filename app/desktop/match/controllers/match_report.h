#pragma once

#include "core/match/command.h"

#include <QString>

namespace sudoduel {

/// A finished match, as the result screen tells it.
struct MatchReport
{
    Replay replay;
    /// Absent for a replay that was opened from a file, and for two at one computer.
    std::optional<SeatIndex> self;
    /// What went wrong with a link or with saving; empty if nothing did.
    QString trouble;
    /// Empty if it was not saved.
    QString savedAs;
    /// How the score compares with the best so far; empty if it does not count.
    QString record;
};

} // namespace sudoduel
