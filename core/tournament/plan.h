#pragma once

#include "core/match/deal.h"

#include <array>
#include <string_view>

namespace sudoduel {

enum class TournamentKind : std::uint8_t { Arena, Knockout, RoundRobin };

/// The names used on the command line.
constexpr std::array<std::string_view, 3> tournamentKindIds{"arena", "knockout", "round-robin"};

constexpr int fewestEntrants = 3;
constexpr int mostEntrants = 64;
constexpr Millis shortestArena = 1min;
constexpr Millis usualArena = 20min;
constexpr Millis longestArena = 10h;

/// Everything that is fixed before the first entrant.
struct TournamentPlan
{
    TournamentKind kind = TournamentKind::Arena;
    /// It starts once so many have entered. Without a number, it waits to be started.
    std::optional<int> startsWith;
    /// Of an arena.
    Millis length = usualArena;
    Fairness fairness = Fairness::Even;

    bool isValid() const
    {
        const int entrants = startsWith.value_or(fewestEntrants);
        return entrants >= fewestEntrants && entrants <= mostEntrants && length >= shortestArena
               && length <= longestArena;
    }
    bool operator==(const TournamentPlan &) const = default;
};

enum class TournamentPhase : std::uint8_t {
    Gathering,
    Running,
    /// Running matches go on. No other starts, nobody is a no-show, and an arena's clock stands still.
    Paused,
    /// Time is up, or the organiser has ended it. Matches that are running still count.
    Closing,
    Finished,
};

/// Why something cannot be done. The numbers travel.
enum class TournamentError : std::uint8_t {
    NoTournament,
    NotOrganiser,
    Full,
    AlreadyBegun,
    Over,
    Removed,
    TooFew,
    /// It does not fit the tournament as it now stands.
    Impossible,
    NotStored,
};

} // namespace sudoduel
