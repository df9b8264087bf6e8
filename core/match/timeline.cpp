#include "core/match/timeline.h"

#include "core/match/match.h"

namespace sudoduel {

std::vector<std::vector<Milestone>> timelineOf(const Replay &replay)
{
    std::vector<std::vector<Milestone>> timeline(replay.setup.seats.size());
    Match match(replay.setup);
    for (const Command &command : replay.commands) {
        for (const Event &event : match.apply(command)) {
            Milestone milestone{match.state().lastCommandAt, match.state().seats[event.seat].filled, {}};
            if (const auto *used = std::get_if<event::AbilityUsed>(&event.what))
                milestone.ability = used->ability;
            if (milestone.ability || std::holds_alternative<event::Filled>(event.what))
                timeline[event.seat].push_back(milestone);
        }
    }
    return timeline;
}

} // namespace sudoduel
