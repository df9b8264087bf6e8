#include "core/learn/topic.h"

#include "core/vocabulary.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr std::array<std::string_view, basicCount> basicIds{
    "rules",        "last cell", "hidden single in a box", "hidden single in a line", "naked single",
    "pencil marks", "links"};

constexpr Technique firstToldAsAChain = Technique::RemotePair;

std::vector<Topic> orderedTopics()
{
    using enum Basic;
    std::vector<Topic> topics{Rules, LastCell, HiddenInBox, HiddenInLine, NakedSingle, PencilMarks};
    for (const Technique technique : techniquesByEase()) {
        if (technique == firstToldAsAChain)
            topics.emplace_back(Links);
        topics.emplace_back(technique);
    }
    return topics;
}

} // namespace

std::optional<Topic> Topic::fromId(std::string_view id)
{
    for (int index = 0; index < count; ++index) {
        if (fromIndex(index).id() == id)
            return fromIndex(index);
    }
    return std::nullopt;
}

std::string_view Topic::id() const
{
    const std::optional<Technique> named = technique();
    return named ? ruleOf(*named).id : basicIds[m_index];
}

Topic topicOf(SingleKind kind)
{
    using enum Basic;
    return std::array{LastCell, HiddenInBox, HiddenInLine, NakedSingle}[indexOf(kind)];
}

std::span<const Topic> topicsInOrder()
{
    static const std::vector<Topic> topics = orderedTopics();
    return topics;
}

int placeOf(Topic topic)
{
    return static_cast<int>(std::ranges::find(topicsInOrder(), topic) - topicsInOrder().begin());
}

std::optional<Topic> topicAfter(Topic topic)
{
    const int next = placeOf(topic) + 1;
    return next < Topic::count ? std::optional(topicsInOrder()[next]) : std::nullopt;
}

} // namespace sudoduel
