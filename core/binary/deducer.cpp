#include "core/binary/deducer.h"

#include "core/deduction/chain_search.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Steps up to this cost are looked for in sweeps over the board. Dearer ones are taken one at a time,
/// since each usually lets cheap ones follow.
constexpr int sweptCost = deduction::exactCost - 1;

} // namespace

Deducer::Deducer(const BinaryPuzzle &puzzle, const BitGrid &solution)
    : m_puzzle(puzzle)
    , m_solution(solution)
    , m_blankModel(puzzle, {}, solution)
    , m_search(m_blankModel.problem())
{}

std::vector<Spot> Deducer::fill(BitGrid &board, int cost, std::optional<Spot> goal)
{
    m_goal = goal;
    std::vector<Spot> blanks;
    for (const Spot spot : spotsWithin(sideOf(m_puzzle))) {
        m_search.setKnown(spot.index(), board[spot].has_value());
        if (!board[spot])
            blanks.insert(spot == goal ? blanks.begin() : blanks.end(), spot);
    }
    bool progressed = true;
    while (progressed && !blanks.empty() && !(goal && board[*goal])) {
        // Chains find nearly all that the dearest exact search would, and sooner.
        progressed = cost <= deduction::exactCost
                         ? fillExactly(board, blanks, cost)
                         : fillExactly(board, blanks, sweptCost) || fillByChain(board, blanks, cost);
    }
    return blanks;
}

bool Deducer::fillExactly(BitGrid &board, std::vector<Spot> &blanks, int cost)
{
    for (int size = 1; size <= std::min(cost, sweptCost); ++size) {
        for (const Spot spot : blanks) {
            if (!m_search.prove(wrongValueOf(spot), size))
                continue;
            place(board, spot);
            if (spot == m_goal)
                break;
        }
        if (std::erase_if(blanks, [&board](Spot spot) { return board[spot].has_value(); }) > 0)
            return true;
    }
    return cost > sweptCost && fillFirst(board, blanks, [&](Spot spot) {
               return m_search.prove(wrongValueOf(spot), cost).has_value();
           });
}

bool Deducer::fillByChain(BitGrid &board, std::vector<Spot> &blanks, int cost)
{
    const BinaryModel model(m_puzzle, board, m_solution);
    deduction::ChainSearch chains(model.problem());
    return fillFirst(board, blanks,
                     [&](Spot spot) { return chains.prove(wrongValueOf(spot), cost).has_value(); });
}

bool Deducer::fillFirst(BitGrid &board, std::vector<Spot> &blanks, const std::function<bool(Spot)> &isProved)
{
    const auto found = std::ranges::find_if(blanks, isProved);
    if (found == blanks.end())
        return false;
    place(board, *found);
    std::rotate(blanks.begin(), found + 1, blanks.end());
    blanks.pop_back();
    return true;
}

void Deducer::place(BitGrid &board, Spot spot)
{
    board[spot] = m_solution[spot];
    m_search.setKnown(spot.index(), true);
}

} // namespace sudoduel
