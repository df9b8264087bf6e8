#include "core/learn/coach.h"

#include <algorithm>
#include <vector>

namespace sudoduel {

std::optional<DrillOffer> drillToOffer(const LearningProgress &progress, Day today)
{
    std::vector<Topic> open;
    Millis enough = troubleWorthADrill;
    for (const Topic topic : topicsInOrder()) {
        if (!progress.of(topic).restsOn(today)) {
            open.push_back(topic);
            enough = std::max(enough, progress.of(topic).trouble / 2);
        }
    }
    for (const Topic topic : open) {
        if (progress.of(topic).trouble >= enough)
            return DrillOffer{topic, DrillOffer::Reason::Trouble};
    }

    const auto dueOf = [&progress](Topic topic) { return progress.of(topic).due; };
    std::erase_if(open, [&dueOf](Topic topic) { return !dueOf(topic); });
    if (open.empty())
        return std::nullopt;
    const Topic oldest = std::ranges::min(open, {}, dueOf);
    return DrillOffer{oldest, progress.of(oldest).streak == 0 ? DrillOffer::Reason::Retry
                                                              : DrillOffer::Reason::Refresher};
}

} // namespace sudoduel
