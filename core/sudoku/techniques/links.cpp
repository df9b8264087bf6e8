#include "core/sudoku/techniques/links.h"

#include "core/sudoku/techniques/finders.h"

namespace sudoduel {
namespace {

Cluster clusterFrom(Cell start, const std::vector<StrongLink> &links)
{
    Cluster cluster{{CellSet{start}, CellSet{}}, {}};
    for (bool grew = true; grew;) {
        grew = false;
        for (const StrongLink &link : links) {
            if (!cluster.cells().contains(link.near) || cluster.cells().contains(link.far))
                continue;
            cluster.colours[cluster.colours[0].contains(link.near) ? 1 : 0].insert(link.far);
            cluster.units.insert(link.unit);
            grew = true;
        }
    }
    return cluster;
}

std::optional<Unit> unitOfLink(const Candidates &candidates, const ChainLink &link)
{
    const CellSet places = link.from.cells | link.to.cells;
    if (link.from.digit == link.to.digit) {
        for (const Unit unit : unitsHolding(places)) {
            if (!link.isStrong || candidates.of(link.from.digit, unit) == places)
                return unit;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<StrongLink> strongLinks(const Candidates &candidates, Digit digit, UnitSet units)
{
    std::vector<StrongLink> links;
    for (const Unit unit : units) {
        if (const CellSet places = candidates.of(digit, unit); places.size() == 2) {
            links.push_back({unit, places.first(), places.withoutFirst().first()});
            links.push_back({unit, links.back().far, links.back().near});
        }
    }
    return links;
}

Steps findJoinedLinks(const Candidates &candidates, Technique technique, UnitSet units,
                      bool (*joined)(const StrongLink &, const StrongLink &))
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        const auto links = strongLinks(candidates, digit, units);
        for (const StrongLink &one : links) {
            for (const StrongLink &other : links) {
                if (one.unit.index() >= other.unit.index() || !joined(one, other))
                    continue;
                const CellSet cells{one.near, one.far, other.near, other.far};
                const CellSet targets =
                    (peersOf(one.far) & peersOf(other.far) & candidates.of(digit)) - cells;
                if (targets.empty() || cells.size() != 4)
                    continue;
                Step &step = steps.emplace_back(Step{technique, cells, {digit}, {one.unit, other.unit}});
                step.ruleOut(candidates, digit, targets);
                const std::array<ChainNode, 4> nodes{
                    {{digit, {one.far}}, {digit, {one.near}}, {digit, {other.near}}, {digit, {other.far}}}};
                step.chain = chainThrough(candidates, nodes);
            }
        }
    }
    return steps;
}

std::vector<Cluster> clustersOf(const Candidates &candidates, Digit digit)
{
    const auto links = strongLinks(candidates, digit, UnitSet::all());
    std::vector<Cluster> clusters;
    CellSet done;
    for (const StrongLink &link : links) {
        if (!done.contains(link.near))
            done |= clusters.emplace_back(clusterFrom(link.near, links)).cells();
    }
    return clusters;
}

CellSet seenByAny(CellSet cells)
{
    CellSet seen;
    for (const Cell cell : cells)
        seen |= peersOf(cell);
    return seen;
}

UnitSet unitsHolding(CellSet cells)
{
    UnitSet units = UnitSet::all();
    for (const Cell cell : cells)
        units = units & unitsOf(cell);
    return units;
}

std::vector<ChainLink> chainThrough(const Candidates &candidates, std::span<const ChainNode> nodes)
{
    std::vector<ChainLink> chain;
    chain.reserve(nodes.size() - 1);
    for (std::size_t index = 0; index + 1 < nodes.size(); ++index) {
        ChainLink &link = chain.emplace_back(ChainLink{nodes[index], nodes[index + 1], index % 2 == 0});
        link.unit = unitOfLink(candidates, link);
    }
    return chain;
}

std::vector<ChainLink> chainThroughPairs(const Candidates &candidates, Digit digit,
                                         std::span<const Cell> cells)
{
    std::vector<ChainNode> nodes;
    for (const Cell cell : cells) {
        nodes.push_back({digit, {cell}});
        digit = (candidates.in(cell)-DigitSet{digit}).first();
        nodes.push_back({digit, {cell}});
    }
    return chainThrough(candidates, nodes);
}

} // namespace sudoduel
