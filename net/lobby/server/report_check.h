#pragma once

#include "net/wire/lobby_messages.h"

#include <map>

namespace sudoduel {

struct ReportCheck
{
    Settlement settlement = Settlement::Unrated;
    /// If rated: nobody for a draw.
    std::optional<TeamIndex> winner;
    /// Seats that broke the pace rule, and so gain no rating.
    std::vector<SeatIndex> tooFast;
    /// Seats that a bot took over, and so count as beaten.
    std::vector<SeatIndex> vacated;
    /// What the seats showed. Empty unless all reported one list, so that nobody can make up another's.
    std::map<SeatIndex, Pace> paces;
};

/// Weighs the reports of one match, keyed by their senders' seats. It drops each that its own list
/// does not support, that contradicts what its sender signed, or whose winner broke the pace rule; and in
/// teams, each from a player who did not see the match out, or whose list has lost everyone else.
/// The match is rated if those that remain agree. The pairing must be genuine.
ReportCheck checkReports(const SignedPairing &pairing, const std::map<SeatIndex, Report> &reports);

} // namespace sudoduel
