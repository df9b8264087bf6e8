#include "core/bot/sudokill_choice.h"

#include "core/match/sudokill_rules.h"
#include <algorithm>
#include <vector>

namespace sudoduel {
namespace {

enum class Prospect : std::int8_t { Lost = -1, Open = 0, Won = 1 };

Prospect reversed(Prospect prospect)
{
    return static_cast<Prospect>(-static_cast<int>(prospect));
}

/// For the player who makes the move. The search stops once the answer is known to be below `atLeast`
/// or above `atMost`.
Prospect prospectOf(Candidates candidates, Candidate move, int foresight, Prospect atLeast, Prospect atMost)
{
    candidates.place(move);
    if (foresight <= 0 || candidates.openCells().empty())
        return Prospect::Open;
    Prospect worst = Prospect::Won;
    for (const Cell cell : cellsInReach(candidates.openCells(), move.cell)) {
        for (const Digit digit : candidates.in(cell)) {
            const Prospect theirs = prospectOf(candidates, {cell, digit}, foresight - 1,
                                               reversed(std::min(worst, atMost)), reversed(atLeast));
            worst = std::min(worst, reversed(theirs));
            if (worst <= atLeast)
                return worst;
        }
    }
    return worst;
}

} // namespace

Candidate chooseSudokillMove(const Grid &grid, std::optional<Cell> lastPlaced, int foresight, Random &random)
{
    const Candidates candidates(grid);
    std::vector<Candidate> moves;
    for (const Cell cell : cellsInReach(candidates.openCells(), lastPlaced)) {
        for (const Digit digit : candidates.in(cell))
            moves.push_back({cell, digit});
    }
    random.shuffle(moves);

    Candidate best = moves.front();
    Prospect bestProspect = Prospect::Lost;
    for (const Candidate move : moves) {
        const Prospect prospect = prospectOf(candidates, move, foresight, bestProspect, Prospect::Won);
        if (prospect > bestProspect) {
            best = move;
            bestProspect = prospect;
        }
        if (bestProspect == Prospect::Won)
            break;
    }
    return best;
}

} // namespace sudoduel
