#pragma once

#include "core/sudoku/technique.h"

// What the techniques that follow links have in common.

namespace sudoduel {

/// A unit with exactly two places for a digit: if `near` does not hold it, `far` does.
struct StrongLink
{
    Unit unit;
    Cell near;
    Cell far;
};

/// Each link in both directions.
std::vector<StrongLink> strongLinks(const Candidates &candidates, Digit digit, UnitSet units);

/// Two links whose near ends see each other: one of the far ends holds the digit.
Steps findJoinedLinks(const Candidates &candidates, Technique technique, UnitSet units,
                      bool (*joined)(const StrongLink &, const StrongLink &));

/// All that strong links join, coloured in turn: exactly one colour holds the digit.
struct Cluster
{
    std::array<CellSet, 2> colours;
    UnitSet units;

    CellSet cells() const { return colours[0] | colours[1]; }
};

std::vector<Cluster> clustersOf(const Candidates &candidates, Digit digit);

CellSet seenByAny(CellSet cells);
UnitSet unitsHolding(CellSet cells);

/// The links through these nodes, a strong one first. To close a loop, end with the first node again.
std::vector<ChainLink> chainThrough(const Candidates &candidates, std::span<const ChainNode> nodes);

/// The chain through cells of two candidates each, which supposes that the first is not `digit`.
std::vector<ChainLink> chainThroughPairs(const Candidates &candidates, Digit digit,
                                         std::span<const Cell> cells);

} // namespace sudoduel
