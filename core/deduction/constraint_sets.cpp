#include "core/deduction/constraint_sets.h"

#include "core/puzzle/bit_count.h"

#include <algorithm>

namespace sudoduel::deduction {

ConstraintSets::ConstraintSets(std::size_t constraintCount)
    : m_bitOf(constraintCount, unused)
{}

void ConstraintSets::clear()
{
    for (const ConstraintId id : m_idOfBit)
        m_bitOf[id] = unused;
    m_idOfBit.clear();
    m_sets.resize(1);
    m_wordsUsed = 0;
}

ConstraintIds ConstraintSets::idsIn(Id set) const
{
    ConstraintIds ids;
    ids.reserve(sizeOf(set));
    for (unsigned word = 0; word < m_sets[set].words; ++word) {
        for (std::uint64_t bits = m_words[m_sets[set].start + word]; bits != 0; bits &= bits - 1)
            ids.push_back(m_idOfBit[64 * word + std::countr_zero(bits)]);
    }
    std::ranges::sort(ids);
    return ids;
}

ConstraintSets::Id ConstraintSets::with(Id set, ConstraintId id)
{
    if (contains(set, id))
        return set;
    if (m_bitOf[id] == unused) {
        m_bitOf[id] = static_cast<unsigned>(m_idOfBit.size());
        m_idOfBit.push_back(id);
    }
    Set &larger = copyOf(set);
    m_words[larger.start + m_bitOf[id] / 64] |= std::uint64_t{1} << (m_bitOf[id] % 64);
    ++larger.size;
    return static_cast<Id>(m_sets.size() - 1);
}

ConstraintSets::Id ConstraintSets::united(Id one, Id other)
{
    if (one == empty || other == empty || one == other)
        return std::max(one, other);
    Set &both = copyOf(one);
    for (unsigned word = 0; word < m_sets[other].words; ++word) {
        const std::uint64_t added = m_words[m_sets[other].start + word] & ~m_words[both.start + word];
        m_words[both.start + word] |= added;
        both.size += bitCount(added);
    }
    return static_cast<Id>(m_sets.size() - 1);
}

inline ConstraintSets::Set &ConstraintSets::copyOf(Id set)
{
    const Set original = m_sets[set];
    const Set copy{m_wordsUsed, static_cast<unsigned>(m_idOfBit.size() + 63) / 64, original.size};
    m_wordsUsed += copy.words;
    if (m_words.size() < m_wordsUsed)
        m_words.resize(std::size_t{2} * m_wordsUsed);
    for (unsigned word = 0; word < copy.words; ++word)
        m_words[copy.start + word] = word < original.words ? m_words[original.start + word] : 0;
    return m_sets.emplace_back(copy);
}

} // namespace sudoduel::deduction
