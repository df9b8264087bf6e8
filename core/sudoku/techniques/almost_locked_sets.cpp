#include "core/sudoku/techniques/almost_locked_sets.h"

#include "core/sudoku/techniques/links.h"

namespace sudoduel {
namespace {

void growSets(std::vector<AlmostLockedSet> &sets, const Candidates &candidates, CellSet cells,
              DigitSet digits, CellSet choices)
{
    if (digits.size() == cells.size() + 1) {
        AlmostLockedSet &set = sets.emplace_back(AlmostLockedSet{cells, digits, {}});
        for (const Digit digit : digits) {
            set.onlookers[digit] = commonPeersOf(cells & candidates.of(digit)) & candidates.of(digit);
            set.reach |= set.onlookers[digit];
        }
    }
    for (; !choices.empty() && digits.size() <= cells.size() + choices.size() + 1;
         choices = choices.withoutFirst()) {
        const Cell next = choices.first();
        growSets(sets, candidates, cells | CellSet{next}, digits | candidates.in(next),
                 choices.withoutFirst());
    }
}

} // namespace

std::vector<AlmostLockedSet> almostLockedSets(const Candidates &candidates)
{
    std::vector<AlmostLockedSet> sets;
    for (const Unit unit : UnitSet::all()) {
        std::vector<AlmostLockedSet> inUnit;
        growSets(inUnit, candidates, {}, {}, unit.cells() & candidates.openCells());
        for (const AlmostLockedSet &set : inUnit) {
            if (unitsHolding(set.cells).first() == unit)
                sets.push_back(set);
        }
    }
    std::ranges::stable_sort(sets, {}, [](const AlmostLockedSet &set) { return set.cells.size(); });
    return sets;
}

DigitSet restrictedDigits(const Candidates &candidates, const AlmostLockedSet &one,
                          const AlmostLockedSet &other)
{
    if (!one.cells.intersects(other.reach) || !other.cells.intersects(one.reach))
        return {};
    DigitSet restricted;
    for (const Digit digit : one.digits & other.digits) {
        if ((one.cells & candidates.of(digit)).isSubsetOf(other.onlookers[digit]))
            restricted.insert(digit);
    }
    return restricted;
}

CandidateSet commonOnlookers(const AlmostLockedSet &one, const AlmostLockedSet &other, DigitSet digits)
{
    CandidateSet common;
    for (const Digit digit : digits)
        common[digit] = one.onlookers[digit] & other.onlookers[digit];
    return common;
}

} // namespace sudoduel
