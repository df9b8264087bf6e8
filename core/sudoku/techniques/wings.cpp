#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/links.h"

namespace sudoduel {
namespace {

/// A pivot and two pincers that share three digits, one of which must land among the three cells.
Steps findPivotWings(const Candidates &candidates, Technique technique, int pivotSize)
{
    Steps steps;
    const CellSet pairs = candidates.cellsWith(2);
    for (const Cell pivot : candidates.cellsWith(pivotSize)) {
        for (CellSet rest = pairs & peersOf(pivot); !rest.empty(); rest = rest.withoutFirst()) {
            const Cell one = rest.first();
            for (const Cell other : rest.withoutFirst()) {
                const DigitSet digits = candidates.in(one) | candidates.in(other);
                const DigitSet shared = candidates.in(one)&candidates.in(other);
                if (shared.size() != 1 || (candidates.in(pivot) | shared) != digits)
                    continue;
                Step step{technique, {pivot, one, other}, digits, {}};
                step.ruleOut(candidates, shared.first(),
                             commonPeersOf(step.cells & candidates.of(shared.first())));
                step.parts = {CellSet{pivot}, CellSet{one, other}};
                if (pivotSize == 2 && step.rulesOutAnything())
                    step.chain = chainThroughPairs(candidates, shared.first(), std::array{one, pivot, other});
                keepIfUseful(steps, step);
            }
        }
    }
    return steps;
}

/// If both twins took `bridge`, some unit would have no place for it; so one takes their other digit.
void addWWings(Steps &steps, const Candidates &candidates, CellSet twins, Digit bridge)
{
    const Cell one = twins.first();
    const Cell other = twins.withoutFirst().first();
    const DigitSet digits = candidates.in(one);
    const Digit rest = (digits - DigitSet{bridge}).first();
    if (!commonPeersOf(twins).intersects(candidates.of(rest)))
        return;
    for (const auto &[unit, near, far] : strongLinks(candidates, bridge, UnitSet::all())) {
        if (twins.intersects({near, far}) || !peersOf(one).contains(near) || !peersOf(other).contains(far))
            continue;
        Step &step = steps.emplace_back(Step{Technique::WWing, twins | CellSet{near, far}, digits, {unit}});
        step.ruleOut(candidates, rest, commonPeersOf(twins));
        const std::array<ChainNode, 6> nodes{{{rest, {one}},
                                              {bridge, {one}},
                                              {bridge, {near}},
                                              {bridge, {far}},
                                              {bridge, {other}},
                                              {rest, {other}}}};
        step.chain = chainThrough(candidates, nodes);
    }
}

} // namespace

Steps findXyWings(const Candidates &candidates)
{
    return findPivotWings(candidates, Technique::XyWing, 2);
}

Steps findXyzWings(const Candidates &candidates)
{
    return findPivotWings(candidates, Technique::XyzWing, 3);
}

Steps findWWings(const Candidates &candidates)
{
    Steps steps;
    for (CellSet rest = candidates.cellsWith(2); !rest.empty(); rest = rest.withoutFirst()) {
        const Cell one = rest.first();
        for (const Cell other : rest.withoutFirst()) {
            if (candidates.in(one) != candidates.in(other))
                continue;
            for (const Digit bridge : candidates.in(one))
                addWWings(steps, candidates, {one, other}, bridge);
        }
    }
    return steps;
}

} // namespace sudoduel
