#pragma once

#include "core/sudoku/candidate_set.h"
#include "core/sudoku/technique.h"

namespace sudoduel {

/// For techniques that reach one conclusion in hundreds of ways. It keeps a step only while no other that is
/// as small rules out all that it does.
class Shortlist
{
public:
    /// Ask first, since a step takes longer to make than its targets.
    bool wants(const CandidateSet &targets, int size) const;
    void add(Step step, const CandidateSet &targets, int size);
    /// The smallest first.
    Steps take();

private:
    struct Entry
    {
        CandidateSet targets;
        int size = 0;
        Step step;
    };

    std::vector<Entry> m_entries;
};

} // namespace sudoduel
