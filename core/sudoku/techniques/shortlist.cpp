#include "core/sudoku/techniques/shortlist.h"

namespace sudoduel {

bool Shortlist::wants(const CandidateSet &targets, int size) const
{
    return !targets.empty() && std::ranges::none_of(m_entries, [&](const Entry &entry) {
        return entry.size <= size && targets.isSubsetOf(entry.targets);
    });
}

void Shortlist::add(Step step, const CandidateSet &targets, int size)
{
    std::erase_if(m_entries, [&](const Entry &entry) {
        return size <= entry.size && entry.targets.isSubsetOf(targets);
    });
    step.eliminations = targets.cells;
    m_entries.insert(std::ranges::upper_bound(m_entries, size, {}, &Entry::size),
                     {targets, size, std::move(step)});
}

Steps Shortlist::take()
{
    Steps steps;
    steps.reserve(m_entries.size());
    for (Entry &entry : m_entries)
        steps.push_back(std::move(entry.step));
    m_entries.clear();
    return steps;
}

} // namespace sudoduel
