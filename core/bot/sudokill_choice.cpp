#include "core/bot/sudokill_choice.h"

#include "core/match/sudokill_rules.h"

#include <algorithm>
#include <vector>

namespace sudoduel {
namespace {

/// Bots think on the window's thread. A count, unlike a time, gives the same move on every machine.
constexpr int mostPositions = 150'000;

enum class Prospect : std::int8_t { Lost = -1, Open = 0, Won = 1 };

Prospect reversed(Prospect prospect)
{
    return static_cast<Prospect>(-static_cast<int>(prospect));
}

class Lookahead
{
public:
    /// The first of the moves that turn out best. Nothing if all lose, or if it runs out of positions.
    std::optional<std::pair<Candidate, Prospect>> bestOf(const Candidates &candidates,
                                                         const std::vector<Candidate> &moves, int foresight)
    {
        std::optional<std::pair<Candidate, Prospect>> best;
        for (const Candidate move : moves) {
            const Prospect toBeat = best ? best->second : Prospect::Lost;
            const Prospect prospect = prospectOf(candidates, move, foresight, toBeat, Prospect::Won);
            if (m_positionsLeft < 0)
                return std::nullopt;
            if (prospect > toBeat)
                best = {move, prospect};
            if (prospect == Prospect::Won)
                break;
        }
        return best;
    }

private:
    /// For the player who makes the move. The search stops once the answer is known to be below `atLeast`
    /// or above `atMost`.
    Prospect prospectOf(Candidates candidates, Candidate move, int foresight, Prospect atLeast,
                        Prospect atMost)
    {
        candidates.place(move);
        if (--m_positionsLeft < 0 || foresight <= 0 || candidates.openCells().empty())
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

    int m_positionsLeft = mostPositions;
};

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
    Lookahead lookahead;
    for (int depth = 1; depth <= foresight; ++depth) {
        const auto found = lookahead.bestOf(candidates, moves, depth);
        if (found)
            best = found->first;
        if (!found || found->second == Prospect::Won)
            break;
    }
    return best;
}

} // namespace sudoduel
