#pragma once

#include "core/binary/model.h"
#include "core/deduction/exact_search.h"

namespace sudoduel {

/// Finds how far deductions of a limited cost lead. Filling a cell never makes another dearer, so up to
/// the exact cost the order of steps does not matter, and none need be the cheapest.
class Deducer
{
public:
    /// The solution need not be the only one. Clues are ignored, so one deducer serves any set of them.
    Deducer(const BinaryPuzzle &puzzle, const BitGrid &solution);
    Deducer(const Deducer &) = delete;
    Deducer &operator=(const Deducer &) = delete;

    /// Fills what follows by steps of at most `cost`, and returns the spots left blank. It stops early
    /// once `goal` is filled. The board must agree with the solution. Beyond the exact cost, it may
    /// miss a step.
    std::vector<Spot> fill(BitGrid &board, int cost, std::optional<Spot> goal = {});

private:
    /// Each fills some of the blanks and takes them off the list, or returns false.
    bool fillExactly(BitGrid &board, std::vector<Spot> &blanks, int cost);
    bool fillByChain(BitGrid &board, std::vector<Spot> &blanks, int cost);
    /// Fills the first blank that `isProved`, and sends those before it to the back of the list.
    bool fillFirst(BitGrid &board, std::vector<Spot> &blanks, const std::function<bool(Spot)> &isProved);
    void place(BitGrid &board, Spot spot);
    deduction::Literal wrongValueOf(Spot spot) const { return literalOf(spot, opposite(*m_solution[spot])); }

    BinaryPuzzle m_puzzle;
    BitGrid m_solution;
    BinaryModel m_blankModel;
    deduction::ExactSearch m_search;
    std::optional<Spot> m_goal;
};

} // namespace sudoduel
