#include "core/people/pace.h"

#include "core/people/effort.h"

#include <algorithm>
#include <vector>

namespace sudoduel {
namespace {

constexpr std::size_t gamesRemembered = 7;

} // namespace

Millis predictedTime(const Grid &puzzle, Pace pace)
{
    return atPace(effortOf(puzzle).total(), pace);
}

Millis predictedStep(const Grid &position, Pace pace)
{
    return atPace(effortOfStep(position).total(), pace);
}

std::optional<Pace> paceShown(const Grid &puzzle, const Grid &reached, Millis time)
{
    const int cells = (reached.filledCells() - puzzle.filledCells()).size();
    if (cells < fewestCellsToTellBy || time <= 0ms)
        return std::nullopt;
    const Millis ordinaryTime = effortOf(puzzle, {.steps = cells}).total();
    return std::clamp(ordinaryPace * time.count() / ordinaryTime.count(), fastestPace, slowestPace);
}

Pace learnedPace(std::span<const Pace> shown)
{
    if (shown.empty())
        return assumedPace;
    const std::span<const Pace> latest = shown.last(std::min(shown.size(), gamesRemembered));
    std::vector<Pace> sorted(latest.begin(), latest.end());
    std::ranges::sort(sorted);
    // The fastest and the slowest game count as the next in line.
    const std::size_t odd = sorted.size() > 2 ? 1 : 0;
    Pace sum{};
    int weight = 0;
    int weights = 0;
    for (const Pace pace : latest) {
        weights += ++weight;
        sum += weight * std::clamp(pace, sorted[odd], sorted[sorted.size() - 1 - odd]);
    }
    return std::clamp(sum / weights, fastestPace, slowestPace);
}

} // namespace sudoduel
