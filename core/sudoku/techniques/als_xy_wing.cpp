#include "core/sudoku/techniques/almost_locked_sets.h"
#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/shortlist.h"

// An almost locked set cannot lose two digits. So of two sets that are joined to it by different digits, one
// lacks its joining digit, and holds all its others.

namespace sudoduel {
namespace {

struct OuterSet
{
    const AlmostLockedSet *set;
    Digit key;
};

std::vector<OuterSet> setsJoinedTo(const Candidates &candidates, const AlmostLockedSet &middle,
                                   const std::vector<AlmostLockedSet> &sets)
{
    std::vector<OuterSet> joined;
    for (const AlmostLockedSet &set : sets) {
        for (const Digit key : restrictedDigits(candidates, middle, set))
            joined.push_back({&set, key});
    }
    return joined;
}

void addAlsWing(Shortlist &found, const AlmostLockedSet &middle, OuterSet one, OuterSet other)
{
    const DigitSet shared = (one.set->digits & other.set->digits) - DigitSet{one.key, other.key};
    bool isUseful = false;
    for (const Digit digit : shared)
        isUseful = isUseful || one.set->onlookers[digit].intersects(other.set->onlookers[digit]);
    if (!isUseful || one.set->cells.isSubsetOf(other.set->cells)
        || other.set->cells.isSubsetOf(one.set->cells))
        return;
    const CandidateSet targets = commonOnlookers(*one.set, *other.set, shared);
    const int size = one.set->cells.size() + other.set->cells.size() + middle.cells.size();
    if (!found.wants(targets, size))
        return;
    Step step{Technique::AlsXyWing,
              one.set->cells | other.set->cells | middle.cells,
              one.set->digits | other.set->digits | middle.digits,
              {}};
    step.parts = {one.set->cells, other.set->cells, middle.cells};
    step.keys = {one.key, other.key};
    found.add(step, targets, size);
}

} // namespace

Steps findAlsXyWings(const Candidates &candidates)
{
    Shortlist found;
    const std::vector<AlmostLockedSet> sets = almostLockedSets(candidates);
    for (const AlmostLockedSet &middle : sets) {
        const std::vector<OuterSet> joined = setsJoinedTo(candidates, middle, sets);
        for (auto one = joined.begin(); one != joined.end(); ++one) {
            for (auto other = joined.begin(); other != one; ++other) {
                if (one->key != other->key)
                    addAlsWing(found, middle, *other, *one);
            }
        }
    }
    return found.take();
}

} // namespace sudoduel
