#include "core/bot/cell_choice.h"

#include "core/match/ability_behaviour.h"
#include "core/sudoku/singles.h"
#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// By SingleKind. Scaled so that the cells of a duel puzzle average 100.
constexpr std::array<int, 4> singleEfforts{62, 128, 175, 215};
constexpr int beyondSinglesEffort = 700;
/// Added for each round of digits that must be kept in mind because they cannot be placed.
constexpr int memoryEffort = 90;

/// As far as the clues on show tell.
bool isSamePuzzle(const PlayerView &one, const PlayerView &other)
{
    return std::ranges::equal(
        one.cells.values, other.cells.values, [](const CellView &mine, const CellView &theirs) {
            const bool isClue = mine.kind == CellKind::Clue;
            return isClue == (theirs.kind == CellKind::Clue)
                   && (!isClue || mine.hidden || theirs.hidden || mine.digit == theirs.digit);
        });
}

std::optional<CellChoice> firstPlaceable(const SeatView &view, const Grid &source, int effort)
{
    for (const Cell cell : source.filledCells()) {
        if (const Candidate candidate{cell, *source.at(cell)}; isPlaceable(view, candidate))
            return CellChoice{candidate, effort};
    }
    return std::nullopt;
}

std::optional<CellChoice> chooseSingle(const SeatView &view, Random &random)
{
    Candidates candidates(view.own().visibleGrid());
    for (int rounds = 0;; ++rounds) {
        const std::vector<Single> singles = findSingles(candidates);
        if (singles.empty())
            return std::nullopt;
        std::vector<Single> placeable = singles;
        std::erase_if(placeable, [&](const Single &single) { return !isPlaceable(view, single.candidate); });
        if (placeable.empty()) {
            for (const Single &single : singles)
                candidates.place(single.candidate);
            continue;
        }
        // People notice a couple of openings and take the easier, not the easiest of all.
        const Single one = random.pick(placeable);
        const Single other = random.pick(placeable);
        const Single &single = other.kind < one.kind ? other : one;
        const bool jotted = !view.own().cells[single.candidate.cell].jottings.empty();
        const int effort = singleEfforts[indexOf(jotted ? SingleKind::LastInUnit : single.kind)];
        // They also work out digits that they then find they may not place.
        const Single distraction = random.pick(singles);
        const int wasted =
            isPlaceable(view, distraction.candidate) ? 0 : singleEfforts[indexOf(distraction.kind)];
        return CellChoice{single.candidate, effort + wasted + rounds * memoryEffort};
    }
}

} // namespace

bool isPlaceable(const SeatView &view, Candidate candidate)
{
    const PlayerView &own = view.own();
    const CellView &cell = own.cells[candidate.cell];
    return cell.kind == CellKind::Empty && !cell.hidden
           && !forbiddenDigits(own.effects, view.now).contains(candidate.digit);
}

std::optional<CellChoice> chooseCell(const SeatView &view, Random &random)
{
    const PlayerView &rival = view.players[view.rival];
    if (isSamePuzzle(rival, view.own())) {
        if (const auto copied = firstPlaceable(view, rival.visibleGrid(), copyEffort))
            return copied;
    }
    if (const auto single = chooseSingle(view, random))
        return single;
    if (const std::optional<Grid> solution = uniqueSolution(view.own().visibleGrid()))
        return firstPlaceable(view, *solution, beyondSinglesEffort);
    return std::nullopt;
}

} // namespace sudoduel
