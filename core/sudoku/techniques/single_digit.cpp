#include "core/sudoku/techniques/finders.h"

namespace sudoduel {
namespace {

/// A unit with exactly two places for a digit: if `near` does not hold it, `far` does.
struct StrongLink
{
    Unit unit;
    Cell near;
    Cell far;
};

/// Each link in both directions.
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

/// Two links whose near ends see each other: one of the far ends holds the digit.
Steps findJoinedLinks(const Candidates &candidates, Technique technique,
                      bool (*joined)(const StrongLink &, const StrongLink &))
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        const auto links = strongLinks(candidates, digit, UnitSet::all() - unitsOfKind(UnitKind::Box));
        for (const StrongLink &one : links) {
            for (const StrongLink &other : links) {
                const CellSet cells{one.near, one.far, other.near, other.far};
                if (one.unit.index() >= other.unit.index() || cells.size() != 4 || !joined(one, other))
                    continue;
                Step step{technique, cells, {digit}, {one.unit, other.unit}};
                step.ruleOut(candidates, digit, commonPeersOf({one.far, other.far}) - cells);
                keepIfUseful(steps, step);
            }
        }
    }
    return steps;
}

bool shareALine(Cell one, Cell other)
{
    return one.row() == other.row() || one.column() == other.column();
}

/// Colours everything that links reach from `start` alternately: exactly one colour holds the digit.
std::array<CellSet, 2> colourFrom(Cell start, const std::vector<StrongLink> &links, UnitSet &used)
{
    std::array<CellSet, 2> colours{CellSet{start}, CellSet{}};
    for (bool grew = true; grew;) {
        grew = false;
        for (const StrongLink &link : links) {
            const CellSet coloured = colours[0] | colours[1];
            if (!coloured.contains(link.near) || coloured.contains(link.far))
                continue;
            colours[colours[0].contains(link.near) ? 1 : 0].insert(link.far);
            used.insert(link.unit);
            grew = true;
        }
    }
    return colours;
}

CellSet seenByAny(CellSet cells)
{
    CellSet seen;
    for (const Cell cell : cells)
        seen |= peersOf(cell);
    return seen;
}

} // namespace

Steps findSkyscrapers(const Candidates &candidates)
{
    return findJoinedLinks(candidates, Technique::Skyscraper,
                           [](const StrongLink &one, const StrongLink &other) {
                               return one.unit.kind() == other.unit.kind() && shareALine(one.near, other.near)
                                      && !shareALine(one.far, other.far);
                           });
}

Steps findKites(const Candidates &candidates)
{
    return findJoinedLinks(candidates, Technique::Kite, [](const StrongLink &one, const StrongLink &other) {
        return one.unit.kind() != other.unit.kind() && one.near.box() == other.near.box();
    });
}

Steps findSimpleColourings(const Candidates &candidates)
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        const auto links = strongLinks(candidates, digit, UnitSet::all());
        CellSet done;
        for (const StrongLink &link : links) {
            if (done.contains(link.near))
                continue;
            Step trap{Technique::SimpleColouring, {}, {digit}, {}};
            const auto colours = colourFrom(link.near, links, trap.units);
            trap.cells = colours[0] | colours[1];
            done |= trap.cells;

            Step wrap = trap;
            for (const CellSet colour : colours) {
                if (colour.intersects(seenByAny(colour)))
                    wrap.ruleOut(candidates, digit, colour);
            }
            keepIfUseful(steps, wrap);
            trap.ruleOut(candidates, digit, (seenByAny(colours[0]) & seenByAny(colours[1])) - trap.cells);
            keepIfUseful(steps, trap);
        }
    }
    return steps;
}

} // namespace sudoduel
