#include "core/learn/topic.h"

#include "core/vocabulary.h"

namespace sudoduel {
namespace {

constexpr std::array<std::string_view, basicCount> basicIds{
    "rules",        "last cell", "hidden single in a box", "hidden single in a line", "naked single",
    "pencil marks", "links"};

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

} // namespace sudoduel
