#include "core/binary/deducer.h"

#include "core/deduction/chain_search.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Where chains are allowed, they find nearly all that the dearest exact search would, and sooner.
constexpr int costBeforeChains = deduction::exactCost - 1;

} // namespace

Deducer::Deducer(const BinaryPuzzle &puzzle, const BitGrid &solution)
    : m_puzzle(puzzle)
    , m_solution(solution)
    , m_blankModel(puzzle, {}, solution)
    , m_search(m_blankModel.problem())
{}

std::vector<Spot> Deducer::fill(BitGrid &board, int cost, std::optional<Spot> goal)
{
    std::vector<Spot> blanks;
    for (const Spot spot : spotsWithin(sideOf(m_puzzle))) {
        m_search.setKnown(spot.index(), board[spot].has_value());
        if (!board[spot])
            blanks.insert(spot == goal ? blanks.begin() : blanks.end(), spot);
    }
    while (!blanks.empty() && !(goal && board[*goal])) {
        auto found = findExactly(blanks, cost > deduction::exactCost ? costBeforeChains : cost);
        if (found == blanks.end() && cost > deduction::exactCost)
            found = findByChain(blanks, board, cost);
        if (found == blanks.end())
            break;
        board[*found] = m_solution[*found];
        m_search.setKnown(found->index(), true);
        // Those that have just failed go to the back.
        std::rotate(blanks.begin(), found + 1, blanks.end());
        blanks.pop_back();
    }
    return blanks;
}

std::vector<Spot>::iterator Deducer::findExactly(std::vector<Spot> &blanks, int cost)
{
    auto found = blanks.end();
    for (int size = 1; size <= cost && found == blanks.end(); ++size)
        found = std::ranges::find_if(
            blanks, [&](Spot spot) { return m_search.prove(wrongValueOf(spot), size).has_value(); });
    return found;
}

std::vector<Spot>::iterator Deducer::findByChain(std::vector<Spot> &blanks, const BitGrid &board,
                                                 int cost) const
{
    const BinaryModel model(m_puzzle, board, m_solution);
    deduction::ChainSearch chains(model.problem());
    return std::ranges::find_if(
        blanks, [&](Spot spot) { return chains.prove(wrongValueOf(spot), cost).has_value(); });
}

} // namespace sudoduel
