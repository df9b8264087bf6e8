#pragma once

#include "core/sudoku/singles.h"
#include "core/sudoku/technique.h"

#include <compare>

namespace sudoduel {

/// What has a lesson without being a Technique.
enum class Basic : std::uint8_t {
    Rules,
    LastCell,
    HiddenInBox,
    HiddenInLine,
    NakedSingle,
    PencilMarks,
    Links
};
constexpr int basicCount = 7;

/// Something with a lesson and a drill.
class Topic
{
public:
    static constexpr int count = basicCount + allTechniqueCount;

    constexpr Topic() = default;
    // NOLINTBEGIN(google-explicit-constructor): each of them is one.
    constexpr Topic(Basic basic)
        : m_index(static_cast<std::uint8_t>(basic))
    {}
    constexpr Topic(Technique technique)
        : m_index(static_cast<std::uint8_t>(basicCount + static_cast<int>(technique)))
    {}
    // NOLINTEND(google-explicit-constructor)

    static constexpr Topic fromIndex(int index)
    {
        assert(index >= 0 && index < count);
        return index < basicCount ? Topic(static_cast<Basic>(index))
                                  : Topic(static_cast<Technique>(index - basicCount));
    }
    static std::optional<Topic> fromId(std::string_view id);

    /// For tables in memory. It is not the order of the lessons, and may change between releases.
    constexpr int index() const { return m_index; }
    /// The name in files, which never changes. A technique's is that of its rule.
    std::string_view id() const;

    /// Exactly one of these two has a value.
    constexpr std::optional<Basic> basic() const
    {
        return m_index < basicCount ? std::optional(static_cast<Basic>(m_index)) : std::nullopt;
    }
    constexpr std::optional<Technique> technique() const
    {
        return basic() ? std::nullopt : std::optional(static_cast<Technique>(m_index - basicCount));
    }

    constexpr auto operator<=>(const Topic &) const = default;

private:
    std::uint8_t m_index = 0;
};

/// The topic that teaches a kind of single.
Topic topicOf(SingleKind kind);

/// Every topic, in the order in which they are taught: the basics, then the techniques by ease. Links come
/// just before the first technique that is told as a chain.
std::span<const Topic> topicsInOrder();
/// Where a topic stands in that order, from 0.
int placeOf(Topic topic);
/// Nothing after the last.
std::optional<Topic> topicAfter(Topic topic);

/// A drill is passed by so many right answers in a row.
constexpr int answersToPass = 3;

} // namespace sudoduel
