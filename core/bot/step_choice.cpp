#include "core/bot/step_choice.h"

#include "core/match/ability_behaviour.h"
#include "core/people/effort.h"
#include "core/people/outlook.h"
#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// The middles of ten equally likely ranges of a gamma distribution of shape 3, scaled to a mean of 100.
constexpr std::array lucks{27, 45, 58, 71, 84, 97, 113, 132, 160, 213};

int percentOfPace(Millis effort)
{
    return static_cast<int>(100 * effort / ordinaryPace);
}

/// Rivals in a race share a solution, but an opponent in teams may not, and then their digits do not fit.
std::optional<Candidate> findDigitToCopy(const SeatView &view, const Candidates &candidates)
{
    const PlayerView &rival = view.players[view.rival];
    if (rival.team == view.own().team || view.own().effects.peekedSeat != view.rival)
        return std::nullopt;
    const Grid shown = rival.visibleGrid();
    for (const Cell cell : shown.filledCells()) {
        const Candidate candidate{cell, *shown.at(cell)};
        if (isPlaceable(view, candidate) && candidates.in(cell).contains(candidate.digit))
            return candidate;
    }
    return std::nullopt;
}

std::optional<Candidate> findHardDigit(const SeatView &view, const Candidates &candidates)
{
    const std::optional<Grid> solution = uniqueSolution(view.own().visibleGrid());
    for (int count = 2; solution && count <= Digit::count; ++count) {
        for (const Cell cell : candidates.cellsWith(count)) {
            if (const Candidate candidate{cell, *solution->at(cell)}; isPlaceable(view, candidate))
                return candidate;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<CellChoice> chooseStep(const SeatView &view, Random &random)
{
    const PlayerView &own = view.own();
    const CellSet empty = own.cellsThatAre(CellKind::Empty);
    if (empty.isSubsetOf(own.hiddenCells()))
        return std::nullopt;
    Outlook outlook(own.visibleGrid());
    if (const std::optional<Candidate> copied = findDigitToCopy(view, outlook.candidates()))
        return CellChoice{*copied, copyEffort};

    Millis keptInMind{};
    while (!outlook.openings().empty()) {
        std::vector<Opening> placeable = outlook.openings();
        std::erase_if(placeable, [&view](const Opening &one) { return !isPlaceable(view, one.candidate); });
        if (!placeable.empty()) {
            const Effort effort = effortOfStep(empty.size(), totalEase(placeable));
            // People also look for digits that they then find they may not place.
            const Digit distraction = pickOpening(outlook.openings(), random).candidate.digit;
            const bool isWasted = forbiddenDigits(own.effects, view.now).contains(distraction);
            return CellChoice{pickOpening(placeable, random).candidate,
                              percentOfPace(keptInMind + effort.total() + (isWasted ? effort.looking : 0ms))};
        }
        // What cannot be placed is worked out all the same, to get at what lies behind it.
        keptInMind += effortOfStep(empty.size(), totalEase(outlook.openings())).looking;
        outlook.place(pickOpening(outlook.openings(), random).candidate);
    }
    const std::optional<Candidate> hard = findHardDigit(view, outlook.candidates());
    if (!hard)
        return std::nullopt;
    return CellChoice{*hard, percentOfPace(keptInMind + effortOfStep(empty.size(), 0).total())};
}

int drawLuck(Random &random)
{
    return random.pick(lucks);
}

} // namespace sudoduel
