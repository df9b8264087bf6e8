#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/links.h"

// A box whose places for a digit lie on one row and one column turns a strong link round a corner.

namespace sudoduel {
namespace {

void addEmptyRectangles(Steps &steps, const Candidates &candidates, Digit digit, const StrongLink &link)
{
    const UnitKind across = link.unit.kind() == UnitKind::Row ? UnitKind::Column : UnitKind::Row;
    const CellSet entry = unitOf(link.near, across).cells();
    for (const Unit box : unitsOfKind(UnitKind::Box)) {
        const CellSet places = candidates.of(digit, box);
        const CellSet arm = places & entry;
        const CellSet otherArm = places - entry;
        if (arm.empty() || otherArm.empty() || box.cells().intersects(link.unit.cells()))
            continue;
        const CellSet exit = unitOf(otherArm.first(), link.unit.kind()).cells();
        const CellSet targets = (exit & peersOf(link.far) & candidates.of(digit)) - box.cells();
        if (!otherArm.isSubsetOf(exit) || places.isSubsetOf(exit) || targets.empty())
            continue;
        Step step{
            Technique::EmptyRectangle, places | CellSet{link.near, link.far}, {digit}, {link.unit, box}};
        step.ruleOut(candidates, digit, targets);
        const std::array<ChainNode, 4> nodes{
            {{digit, {link.far}}, {digit, {link.near}}, {digit, arm}, {digit, otherArm}}};
        step.chain = chainThrough(candidates, nodes);
        steps.push_back(step);
    }
}

} // namespace

Steps findEmptyRectangles(const Candidates &candidates)
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        for (const StrongLink &link : strongLinks(candidates, digit, allLines))
            addEmptyRectangles(steps, candidates, digit, link);
    }
    return steps;
}

} // namespace sudoduel
