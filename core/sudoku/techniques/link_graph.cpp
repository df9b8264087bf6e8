#include "core/sudoku/techniques/link_graph.h"

#include "core/sudoku/techniques/links.h"

namespace sudoduel {

LinkGraph::LinkGraph(const Candidates &candidates, LinkKinds kinds)
    : m_candidates(candidates)
{
    for (const Cell cell : kinds == LinkKinds::OneDigit ? CellSet() : candidates.cellsWith(2)) {
        const Digit digit = candidates.in(cell).first();
        linkStrongly({digit, {cell}}, {(candidates.in(cell)-DigitSet{digit}).first(), {cell}});
    }
    for (const Digit digit : kinds == LinkKinds::PairCells ? DigitSet() : DigitSet::all()) {
        for (const StrongLink &link : strongLinks(candidates, digit, UnitSet::all()))
            linkStrongly({digit, {link.near}}, {digit, {link.far}});
    }
    for (const Digit digit : kinds == LinkKinds::Grouped ? DigitSet::all() : DigitSet()) {
        for (const Unit unit : UnitSet::all())
            linkGroups(digit, unit);
    }
    for (Node &node : m_nodes)
        linkWeakly(node, kinds >= LinkKinds::Any && node.cells.size() == 1);
}

void LinkGraph::linkWeakly(Node &node, bool alsoInCell)
{
    for (const Digit digit : alsoInCell ? m_candidates.in(node.cells.first()) : DigitSet{node.digit}) {
        for (const int other : m_nodesByDigit[digit.index()]) {
            const CellSet cells = m_nodes[other].cells;
            if (digit == node.digit ? cells.isSubsetOf(node.onlookers) : cells == node.cells)
                node.weak.push_back(other);
        }
    }
}

void LinkGraph::addRuledOutByEither(CandidateSet &targets, const Node &one, const Node &other) const
{
    if (one.digit == other.digit)
        targets[one.digit] |= one.onlookers & other.onlookers;
    if (one.cells.size() == 1 && one.cells == other.cells)
        targets.add(m_candidates.in(one.cells.first()) - DigitSet{one.digit, other.digit}, one.cells);
    if (one.digit != other.digit && one.cells.size() == 1)
        targets[other.digit] |= one.cells & other.onlookers;
    if (one.digit != other.digit && other.cells.size() == 1)
        targets[one.digit] |= other.cells & one.onlookers;
}

void LinkGraph::linkStrongly(const ChainNode &one, const ChainNode &other)
{
    const int from = indexOfNode(one);
    const int to = indexOfNode(other);
    if (std::ranges::count(m_nodes[from].strong, to) == 0) {
        m_nodes[from].strong.push_back(to);
        m_nodes[to].strong.push_back(from);
    }
}

/// Splits the unit's places in two, each of which lies where a box and a line cross.
void LinkGraph::linkGroups(Digit digit, Unit unit)
{
    const CellSet places = m_candidates.of(digit, unit);
    const auto isGroup = [](CellSet cells) { return !cells.empty() && unitsHolding(cells).size() >= 2; };
    for (const Cell cell : places.size() > 2 ? places : CellSet()) {
        for (const Unit crossing : unitsOf(cell)) {
            const CellSet part = places & crossing.cells();
            if (isGroup(part) && isGroup(places - part))
                linkStrongly({digit, part}, {digit, places - part});
        }
    }
}

int LinkGraph::indexOfNode(const ChainNode &node)
{
    std::vector<int> &ofDigit = m_nodesByDigit[node.digit.index()];
    for (const int index : ofDigit) {
        if (m_nodes[index].cells == node.cells)
            return index;
    }
    ofDigit.push_back(static_cast<int>(m_nodes.size()));
    m_nodes.push_back({node, commonPeersOf(node.cells) & m_candidates.of(node.digit), {}, {}});
    return ofDigit.back();
}

} // namespace sudoduel
