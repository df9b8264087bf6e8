#include "app/desktop/match/race/race_history.h"

#include "app/desktop/match/race/race_tracker.h"
#include "core/match/match.h"

#include <algorithm>

namespace sudoduel {

RaceHistory RaceHistory::of(const Replay &replay)
{
    RaceHistory history;
    Match match(replay.setup);
    RaceTracker tracker;
    tracker.follow(match.viewAt(0, 0ms));
    int leads = 0;
    for (const Command &command : replay.commands) {
        for (const Event &event : match.apply(command)) {
            const auto *use = std::get_if<event::AbilityUsed>(&event.what);
            const bool isMistake = std::holds_alternative<event::Mistaken>(event.what);
            if (!use && !isMistake && !std::holds_alternative<event::Filled>(event.what))
                continue;
            const SeatView view = match.viewAt(0, match.state().lastCommandAt);
            history.steps.push_back({view.now, match.state().teamOf(event.seat),
                                     use ? std::optional(use->ability) : std::nullopt, isMistake,
                                     *RaceStanding::of(view)});
            for (const RaceNews news : tracker.follow(view))
                leads += news.kind == RaceNews::Kind::TookLead ? 1 : 0;
        }
    }
    history.leadChanges = std::max(leads - 1, 0);
    return history;
}

RaceStanding RaceHistory::standingAt(Millis time) const
{
    const auto next = std::ranges::upper_bound(steps, time, {}, &Step::at);
    return next == steps.begin() ? RaceStanding() : std::prev(next)->standing;
}

} // namespace sudoduel
