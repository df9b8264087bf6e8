#include "core/match/setup.h"

#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr std::array<std::string_view, 1> modeIds{"duel"};
constexpr std::array<int, modeIds.size()> teamSizes{1};

bool hasFullTeams(const Setup &setup)
{
    const int teamSize = teamSizeOf(setup.mode);
    for (TeamIndex team = 0; team < teamCount; ++team) {
        if (std::ranges::count(setup.seats, team, &SeatSetup::team) != teamSize)
            return false;
    }
    return std::ssize(setup.seats) == std::ptrdiff_t{teamCount} * teamSize;
}

} // namespace

std::string_view idOf(Mode mode)
{
    return modeIds[indexOf(mode)];
}

std::optional<Mode> modeFromId(std::string_view id)
{
    return enumFromId<Mode>(modeIds, id);
}

int teamSizeOf(Mode mode)
{
    return teamSizes[indexOf(mode)];
}

std::optional<SetupError> findPuzzleError(const Grid &clues)
{
    if (const int count = solve(clues).count; count != 1)
        return count == 0 ? SetupError::NoSolution : SetupError::SeveralSolutions;
    if (clues.emptyCells().empty())
        return SetupError::NothingToFill;
    return std::nullopt;
}

std::optional<SetupError> findError(const Setup &setup)
{
    if (!hasFullTeams(setup))
        return SetupError::WrongSeats;
    if (setup.limit <= 0ms || setup.limit > longestTimeLimit)
        return SetupError::BadTimeLimit;
    for (const SeatSetup &seat : setup.seats) {
        if (seat.puzzle < 0 || seat.puzzle >= std::ssize(setup.puzzles))
            return SetupError::MissingPuzzle;
        if (const std::optional<SetupError> error = findPuzzleError(setup.puzzles[seat.puzzle]))
            return error;
    }
    return std::nullopt;
}

} // namespace sudoduel
