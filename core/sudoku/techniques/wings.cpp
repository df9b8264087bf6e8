#include "core/sudoku/techniques/finders.h"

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
    for (const Unit unit : UnitSet::all()) {
        const CellSet places = candidates.of(bridge, unit);
        if (places.size() != 2 || places.intersects(twins)
            || !places.isSubsetOf(peersOf(one) | peersOf(other)))
            continue;
        Step step{Technique::WWing, twins | places, digits, {unit}};
        step.ruleOut(candidates, (digits - DigitSet{bridge}).first(), commonPeersOf(twins));
        keepIfUseful(steps, step);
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
