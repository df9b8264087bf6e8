#include "core/people/pace.h"

namespace sudoduel {

Millis predictedTime(const Grid &puzzle, Pace pace)
{
    return pace * (81 - static_cast<int>(puzzle.filledCells().size()));
}

std::optional<Pace> paceShown(const Grid &puzzle, const Grid &reached, Millis time)
{
    const int cells = static_cast<int>(reached.filledCells().size() - puzzle.filledCells().size());
    return cells < 5 ? std::nullopt : std::optional(time / cells);
}

Pace learnedPace(std::span<const Pace> shown)
{
    return shown.empty() ? assumedPace : shown.back();
}

} // namespace sudoduel
