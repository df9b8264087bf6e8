#pragma once

#include "core/deduction/problem.h"

namespace sudoduel::deduction {

/// The many small sets of constraints that one run of a ChainSearch builds on each other. Constraints get
/// their bits in order of first use, so a set takes a word or two however many the problem has.
class ConstraintSets
{
public:
    using Id = int;
    static constexpr Id empty = 0;

    explicit ConstraintSets(std::size_t constraintCount);

    /// Forgets every set but the empty one.
    void clear();

    int sizeOf(Id set) const { return m_sets[set].size; }
    bool contains(Id set, ConstraintId id) const
    {
        const unsigned bit = m_bitOf[id];
        return bit / 64 < m_sets[set].words && (m_words[m_sets[set].start + bit / 64] >> (bit % 64) & 1) != 0;
    }
    /// In rising order.
    ConstraintIds idsIn(Id set) const;

    Id with(Id set, ConstraintId id);
    Id united(Id one, Id other);

private:
    struct Set
    {
        unsigned start = 0;
        unsigned words = 0;
        int size = 0;
    };

    static constexpr unsigned unused = ~0U;

    /// The copy has room for every constraint used so far.
    Set &copyOf(Id set);

    std::vector<Set> m_sets{Set()};
    std::vector<std::uint64_t> m_words;
    unsigned m_wordsUsed = 0;
    std::vector<unsigned> m_bitOf;
    ConstraintIds m_idOfBit;
};

} // namespace sudoduel::deduction
