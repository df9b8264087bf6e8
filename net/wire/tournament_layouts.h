#pragma once

#include "net/wire/match_layouts.h"
#include "net/wire/tournament_messages.h"

// How a tournament's types travel. The order of the fields is part of the protocol.

namespace sudoduel::wire {

template <>
inline constexpr std::optional<TournamentKind> lastOf<TournamentKind> = TournamentKind::RoundRobin;
template <>
inline constexpr std::optional<TournamentPhase> lastOf<TournamentPhase> = TournamentPhase::Finished;
template <>
inline constexpr std::optional<TournamentError> lastOf<TournamentError> = TournamentError::NotStored;
template <>
inline constexpr std::optional<FixtureResult> lastOf<FixtureResult> = FixtureResult::BothLost;
template <>
inline constexpr std::optional<FixtureBasis> lastOf<FixtureBasis> = FixtureBasis::Correction;
template <>
inline constexpr std::optional<Whereabouts> lastOf<Whereabouts> = Whereabouts::Removed;
template <>
inline constexpr std::optional<EntryStatus> lastOf<EntryStatus> = EntryStatus::Removed;
template <>
inline constexpr std::optional<Steering> lastOf<Steering> = Steering::End;

template <>
struct Layout<TournamentPlan>
{
    static auto fields(auto &self)
    {
        return std::tie(self.kind, self.startsWith, self.length, self.fairness);
    }
};

template <>
struct Layout<Fixture>
{
    static auto fields(auto &self)
    {
        return std::tie(self.round, self.first, self.second, self.running, self.result, self.basis,
                        self.draws, self.failures);
    }
};

template <>
struct Layout<EntrantTally>
{
    static auto fields(auto &self)
    {
        return std::tie(self.rank, self.points, self.games, self.wins, self.draws, self.streak,
                        self.latestPoints);
    }
};

} // namespace sudoduel::wire
