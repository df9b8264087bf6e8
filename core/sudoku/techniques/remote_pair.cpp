#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/links.h"
#include "core/sudoku/techniques/shortlist.h"

// Cells with the same two candidates, each seeing the next, hold them in turn.

namespace sudoduel {
namespace {

/// Longer rows of them add little, and there are very many ways through.
constexpr int mostRemoteCells = 8;

void extendRemotePair(Shortlist &found, const Candidates &candidates, std::vector<Cell> &path, CellSet unused)
{
    const DigitSet pair = candidates.in(path.front());
    const int length = static_cast<int>(path.size());
    if (length >= 4) {
        Step step{Technique::RemotePair, {}, pair, {}};
        for (int index = 0; index < length; ++index)
            step.parts[index % 2].insert(path[index]);
        step.cells = step.parts[0] | step.parts[1];
        for (const Digit digit : pair)
            step.ruleOut(candidates, digit,
                         (seenByAny(step.parts[0]) & seenByAny(step.parts[1])) - step.cells);
        if (const CandidateSet targets{step.eliminations}; found.wants(targets, length)) {
            step.chain = chainThroughPairs(candidates, pair.first(), path);
            found.add(step, targets, length);
        }
    }
    if (length == mostRemoteCells)
        return;
    for (const Cell next : unused &peersOf(path.back())) {
        path.push_back(next);
        extendRemotePair(found, candidates, path, unused - CellSet{next});
        path.pop_back();
    }
}

} // namespace

Steps findRemotePairs(const Candidates &candidates)
{
    Shortlist found;
    const CellSet pairs = candidates.cellsWith(2);
    for (const Cell start : pairs) {
        CellSet twins = pairs - CellSet{start};
        for (const Digit digit : candidates.in(start))
            twins &= candidates.of(digit);
        if (std::vector path{start}; twins.size() >= 3)
            extendRemotePair(found, candidates, path, twins);
    }
    return found.take();
}

} // namespace sudoduel
