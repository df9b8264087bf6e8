#include "core/sudoku/techniques/almost_locked_sets.h"
#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/shortlist.h"

// Only one of two almost locked sets can hold a restricted digit, so the other holds all its other digits.

namespace sudoduel {
namespace {

CandidateSet targetsOfTwoSets(const AlmostLockedSet &one, const AlmostLockedSet &other, DigitSet restricted)
{
    if (restricted.size() == 1)
        return commonOnlookers(one, other, (one.digits & other.digits) - restricted);
    // With two, each set takes one of them, and so both hold all their other digits.
    CandidateSet targets = commonOnlookers(one, other, restricted);
    for (const Digit digit : DigitSet::all() - restricted)
        targets[digit] = one.onlookers[digit] | other.onlookers[digit];
    return targets;
}

} // namespace

Steps findAlsXz(const Candidates &candidates)
{
    Shortlist found;
    const std::vector<AlmostLockedSet> sets = almostLockedSets(candidates);
    for (auto one = sets.begin(); one != sets.end(); ++one) {
        for (auto other = sets.begin(); other != one; ++other) {
            if (one->cells.intersects(other->cells))
                continue;
            const DigitSet restricted = restrictedDigits(candidates, *one, *other);
            if (restricted.empty())
                continue;
            const CandidateSet targets = targetsOfTwoSets(*one, *other, restricted);
            const CellSet cells = one->cells | other->cells;
            if (!found.wants(targets, cells.size()))
                continue;
            Step step{Technique::AlsXz, cells, one->digits | other->digits, {}};
            step.parts = {other->cells, one->cells};
            for (const Digit digit : restricted)
                step.keys.push_back(digit);
            found.add(step, targets, cells.size());
        }
    }
    return found.take();
}

} // namespace sudoduel
