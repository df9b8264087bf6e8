#pragma once

#include "tests/simulation/tournament_hall.h"

#include <set>

namespace sudoduel::test {

/// What was done to the entrants, by their numbers.
struct Hardships
{
    /// Away for so long, or on such terms, that they may lose a match unplayed.
    std::set<int> absent;
    /// A result of theirs may never have reached the lobby, or have been set aside.
    std::set<int> unheard;
};

/// The promises that the hall's finished tournament has broken. Its results are held against the lists that
/// the players ended with, and its standings against a recount.
QStringList findingsOf(TournamentHall &hall, const Hardships &hardships);

} // namespace sudoduel::test
