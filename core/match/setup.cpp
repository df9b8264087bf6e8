#include "core/match/setup.h"

#include "core/match/play_rules.h"

#include <algorithm>

namespace sudoduel {

std::optional<SetupError> findPuzzleError(const Grid &clues, Mode mode)
{
    if (const std::optional<SetupError> error = playRulesOf(mode).findPuzzleError(clues))
        return error;
    if (clues.emptyCells().empty())
        return SetupError::NothingToFill;
    return std::nullopt;
}

bool makeFullTeams(Mode mode, const std::vector<TeamIndex> &teams)
{
    const ModeRule &rule = ruleOf(mode);
    const auto seats = std::ssize(teams);
    const auto wanted = rule.hasPlaces ? std::min<std::ptrdiff_t>(seats, rule.teams) : rule.teams;
    for (TeamIndex team = 0; team < wanted; ++team) {
        if (std::ranges::count(teams, team) * wanted != seats)
            return false;
    }
    return seats >= rule.fewestSeats && seats <= rule.mostSeats;
}

std::optional<SetupError> findError(const Setup &setup)
{
    const auto isTime = [](Millis time) { return time > 0ms && time <= longestTimeLimit; };
    std::vector<TeamIndex> teams;
    std::ranges::transform(setup.seats, std::back_inserter(teams), &SeatSetup::team);
    const SeatIndex first = setup.first.value_or(0);
    if (!makeFullTeams(setup.mode, teams) || first < 0 || first >= std::ssize(teams))
        return SetupError::WrongSeats;
    if (!isTime(setup.limit) || !isTime(setup.turnLimit.value_or(setup.limit)))
        return SetupError::BadTimeLimit;
    for (const SeatSetup &seat : setup.seats) {
        if (seat.pace && (*seat.pace < fastestPace || *seat.pace > slowestPace))
            return SetupError::BadPace;
        if (seat.puzzle < 0 || seat.puzzle >= std::ssize(setup.puzzles))
            return SetupError::MissingPuzzle;
        if (!ruleOf(setup.mode).hasOwnGrids && seat.puzzle != setup.seats.front().puzzle)
            return SetupError::SeveralGrids;
        if (const std::optional<SetupError> error = findPuzzleError(setup.puzzles[seat.puzzle], setup.mode))
            return error;
    }
    return std::nullopt;
}

SeatIndex rivalOf(const Setup &setup, SeatIndex seat)
{
    const SeatSetup &own = setup.seats[seat];
    std::vector<SeatIndex> opponents;
    std::vector<SeatIndex> onSamePuzzle;
    std::size_t teammatesBefore = 0;
    for (SeatIndex index = 0; index < std::ssize(setup.seats); ++index) {
        const SeatSetup &other = setup.seats[index];
        if (other.team != own.team)
            (other.puzzle == own.puzzle ? onSamePuzzle : opponents).push_back(index);
        else if (other.puzzle == own.puzzle && index < seat)
            ++teammatesBefore;
    }
    // A replay may put several pairs on one puzzle; they pair off in seat order.
    if (!onSamePuzzle.empty())
        return onSamePuzzle[teammatesBefore % onSamePuzzle.size()];
    if (opponents.empty())
        return seat;
    if (setup.ruleset == RulesetId::Classic)
        return opponents.front();
    // In an even match rivals have different clues.
    const auto place = std::ranges::count(std::span(setup.seats).first(seat), own.team, &SeatSetup::team);
    return opponents[place % std::ssize(opponents)];
}

} // namespace sudoduel
