#pragma once

#include "core/sudoku/candidate_set.h"
#include "core/sudoku/technique.h"

namespace sudoduel {

/// Which links a chain may use. It can always go weakly between two places of a digit that see each other.
enum class LinkKinds : std::uint8_t {
    /// Strong links in units.
    OneDigit,
    /// Strong links in cells.
    PairCells,
    /// Both of those, and weak links in cells.
    Any,
    /// The same, through groups too.
    Grouped,
};

/// The links of a position. Only what has a strong link is a node, since a chain passes through nothing else.
class LinkGraph
{
public:
    struct Node : ChainNode
    {
        /// The candidates of its digit that see all of it.
        CellSet onlookers;
        std::vector<int> strong;
        std::vector<int> weak;
    };

    LinkGraph(const Candidates &candidates, LinkKinds kinds);

    /// Single cells come before groups.
    const std::vector<Node> &nodes() const { return m_nodes; }
    /// Adds what cannot be if either of two nodes is true.
    void addRuledOutByEither(CandidateSet &targets, const Node &one, const Node &other) const;

private:
    void linkStrongly(const ChainNode &one, const ChainNode &other);
    void linkWeakly(Node &node, bool alsoInCell);
    void linkGroups(Digit digit, Unit unit);
    int indexOfNode(const ChainNode &node);

    const Candidates &m_candidates;
    std::vector<Node> m_nodes;
    std::array<std::vector<int>, Digit::count> m_nodesByDigit;
};

} // namespace sudoduel
