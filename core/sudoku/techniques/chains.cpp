#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/link_graph.h"
#include "core/sudoku/techniques/links.h"
#include "core/sudoku/techniques/shortlist.h"

// If one end of an alternating chain is false, the other is true. X-chains, XY-chains and the rest differ
// only in the links that they may use.

namespace sudoduel {
namespace {

enum class ChainShape : std::uint8_t { Open, Loop };

/// Finds the shortest chain between each two nodes.
class AlternatingSearch
{
public:
    AlternatingSearch(const Candidates &candidates, Technique technique, LinkKinds kinds, ChainShape shape)
        : m_candidates(candidates)
        , m_technique(technique)
        , m_kinds(kinds)
        , m_shape(shape)
        , m_graph(candidates, kinds)
    {}

    Steps run()
    {
        for (int start = 0; start < std::ssize(m_graph.nodes()); ++start)
            searchFrom(start);
        return m_found.take();
    }

private:
    /// A node that is true after an odd number of links, and false after an even one.
    struct Visit
    {
        int node = 0;
        int links = 0;
        int previous = -1;
    };

    static std::size_t stateOf(std::size_t node, bool isTrue) { return 2 * node + (isTrue ? 1 : 0); }

    void searchFrom(int start)
    {
        m_visits.assign(1, {start});
        m_reached.assign(2 * m_graph.nodes().size(), false);
        m_reached[stateOf(start, false)] = true;
        for (int index = 0; index < std::ssize(m_visits); ++index) {
            const Visit visit = m_visits[index];
            const bool isTrue = visit.links % 2 == 1;
            if (isTrue && visit.links >= 3 && visit.node >= start)
                consider(index);
            const LinkGraph::Node &node = m_graph.nodes()[visit.node];
            for (const int next : isTrue ? node.weak : node.strong) {
                const std::size_t state = stateOf(next, !isTrue);
                if (!m_reached[state]) {
                    m_reached[state] = true;
                    m_visits.push_back({next, visit.links + 1, index});
                }
            }
        }
    }

    CandidateSet targetsOfChain(int last) const
    {
        const auto &nodes = m_graph.nodes();
        const LinkGraph::Node &end = nodes[m_visits[last].node];
        const int start = m_visits.front().node;
        CandidateSet targets;
        // A chain that closes is told as the loop that it is, unless it has a simpler name of its own.
        const bool closes = std::ranges::count(end.weak, start) > 0;
        if (m_shape == ChainShape::Loop ? !closes : closes && m_kinds >= LinkKinds::Any)
            return targets;
        m_graph.addRuledOutByEither(targets, nodes[start], end);
        for (int index = m_visits[last].previous; m_shape == ChainShape::Loop && index > 0;) {
            const Visit &before = m_visits[m_visits[index].previous];
            m_graph.addRuledOutByEither(targets, nodes[m_visits[index].node], nodes[before.node]);
            index = before.previous;
        }
        return targets;
    }

    void consider(int last)
    {
        const int links = m_visits[last].links;
        const CandidateSet targets = targetsOfChain(last);
        if (!m_found.wants(targets, links))
            return;
        std::vector<ChainNode> path(links + 1);
        for (int index = last; index >= 0; index = m_visits[index].previous)
            path[m_visits[index].links] =
                static_cast<const ChainNode &>(m_graph.nodes()[m_visits[index].node]);
        if (!isWorthTelling(path))
            return;
        if (m_shape == ChainShape::Loop)
            path.push_back(path.front());
        Step step{m_technique};
        step.chain = chainThrough(m_candidates, path);
        for (const ChainNode &node : path) {
            step.cells |= node.cells;
            step.digits.insert(node.digit);
        }
        m_found.add(step, targets, links);
    }

    /// A chain that meets itself on the way has a shorter one inside it. It may end where it began.
    bool isWorthTelling(std::span<const ChainNode> path) const
    {
        CandidateSet met;
        bool hasGroup = false;
        for (const ChainNode &node : path.subspan(path.front() == path.back() ? 1 : 0)) {
            if (met[node.digit].intersects(node.cells))
                return false;
            met[node.digit] |= node.cells;
            hasGroup = hasGroup || node.cells.size() > 1;
        }
        return hasGroup == (m_kinds == LinkKinds::Grouped);
    }

    const Candidates &m_candidates;
    Technique m_technique;
    LinkKinds m_kinds;
    ChainShape m_shape;
    LinkGraph m_graph;
    Shortlist m_found;
    /// Breadth first, from the start.
    std::vector<Visit> m_visits;
    std::vector<bool> m_reached;
};

} // namespace

Steps findChains(const Candidates &candidates, Technique technique, LinkKinds kinds)
{
    return AlternatingSearch(candidates, technique, kinds, ChainShape::Open).run();
}

Steps findLoops(const Candidates &candidates, Technique technique, LinkKinds kinds)
{
    return AlternatingSearch(candidates, technique, kinds, ChainShape::Loop).run();
}

} // namespace sudoduel
