#include "core/match/review.h"

#include "core/match/match.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// What one seat did and suffered, in the order of the commands.
struct Log
{
    /// Whose grid it is working on.
    SeatIndex grid = 0;
    std::vector<Moment> pauses;
    std::vector<Moment> incidents;
    /// When each cell was filled by hand.
    std::vector<Millis> fills;
    Millis lastProgress{};
    std::vector<Period> spells;
    std::vector<Period> hindrances;
    /// The position in `incidents` of each ability's latest use that got through.
    std::array<std::size_t, abilityRules.size()> latestUse{};

    int &countOf(Ability ability)
    {
        return std::get<moment::AbilityUse>(incidents[latestUse[indexOf(ability)]].what).count;
    }
};

/// How much of `whole` lies in at least one of the periods.
Millis coveredTime(std::vector<Period> periods, Period whole)
{
    std::ranges::sort(periods, {}, &Period::since);
    Millis covered{};
    for (const Period period : periods) {
        const Millis until = std::min(period.until, whole.until);
        covered += std::max(until - std::max(period.since, whole.since), 0ms);
        whole.since = std::max(whole.since, until);
    }
    return covered;
}

Period spellOf(Ability ability, Millis at)
{
    const Millis duration = ruleOf(ability).duration;
    return {at, at + (duration > 0ms ? duration : recoveryTime)};
}

int jottingsOf(const SeatState &seat)
{
    int count = 0;
    for (const DigitSet digits : seat.jottings.values)
        count += digits.size();
    return count;
}

class Reviewer
{
public:
    explicit Reviewer(const Replay &replay)
        : m_end(std::min(Match::after(replay).finalOutcome().at, replay.setup.limit))
        , m_logs(replay.setup.seats.size())
    {
        Match match(replay.setup);
        for (const Command &given : replay.commands) {
            const Command command = match.inOrder(given);
            const std::vector<SeatState> before = match.state().seats;
            for (const Event &event : match.apply(command))
                note(event, command, before);
        }
        for (SeatIndex seat = 0; seat < std::ssize(m_logs); ++seat) {
            m_logs[seat].grid = seat;
            if (const SeatState &state = match.state().seats[seat]; !state.grid.emptyCells().empty())
                endPause(m_logs[seat], state, m_end, std::nullopt);
        }
    }

    SeatReview review(SeatIndex seat) const
    {
        const Log &log = m_logs[seat];
        std::vector<Moment> moments = longestPausesIn(log);
        for (Moment incident : log.incidents) {
            auto *use = std::get_if<moment::AbilityUse>(&incident.what);
            if (use && ruleOf(use->ability).hostile && !use->blocked)
                use->spell = measure(m_logs[use->ability == Ability::Peek ? use->user : seat],
                                     spellOf(use->ability, incident.at));
            moments.push_back(incident);
        }
        std::ranges::stable_sort(moments, {}, &Moment::at);
        return {usualPaceIn(log), moments};
    }

private:
    void note(const Event &event, const Command &command, const std::vector<SeatState> &before)
    {
        Log &log = m_logs[event.seat];
        // A helper's moments show the grid that they worked on.
        SeatState seat = before[event.grid];
        seat.effects = before[event.seat].effects;
        log.grid = event.grid;
        std::visit(Overloaded{
                       [&](const event::Filled &filled) { noteFill(log, seat, command, filled); },
                       [&](const event::Mistaken &mistake) { noteMistake(log, seat, command, mistake); },
                       [&](const event::AbilityUsed &use) { noteAbility(before[use.target], command, use); },
                       [&](const event::Refused &refused) {
                           if (refused.reason == Refusal::DigitLocked)
                               ++log.countOf(Ability::Lock);
                       },
                       [](const auto &) {},
                   },
                   event.what);
    }

    void noteFill(Log &log, const SeatState &seat, const Command &command, event::Filled filled) const
    {
        endPause(log, seat, command.madeAt, filled.byHint ? std::nullopt : std::optional(filled.cell));
        if (filled.byHint) {
            ++log.countOf(Ability::Hint);
            return;
        }
        if (command.madeAt <= m_end)
            log.fills.push_back(command.madeAt);
        if (seat.effects.isRunning(Ability::Double, command.at))
            log.countOf(Ability::Double) += filled.points / 2;
    }

    void noteMistake(Log &log, const SeatState &seat, const Command &command, event::Mistaken mistake) const
    {
        const Period freeze{command.madeAt, command.madeAt + mistake.freeze};
        log.hindrances.push_back(freeze);
        log.incidents.push_back({command.madeAt, seat.grid, seat.jottings,
                                 moment::Mistake{mistake.cell, *mistake.digit, timeInMatch({freeze})},
                                 log.grid});
    }

    void noteAbility(const SeatState &target, const Command &command, event::AbilityUsed use)
    {
        Log &log = m_logs[use.target];
        log.incidents.push_back({command.at, target.grid, target.jottings,
                                 moment::AbilityUse{use.ability, command.seat, use.blocked}, use.target});
        if (use.blocked) {
            ++log.countOf(Ability::Shield);
            return;
        }
        log.latestUse[indexOf(use.ability)] = log.incidents.size() - 1;
        if (use.ability == Ability::Erase)
            log.countOf(Ability::Erase) = jottingsOf(target);

        const AbilityRule &rule = ruleOf(use.ability);
        const Period spell = spellOf(use.ability, command.at);
        if (use.ability == Ability::Peek) {
            m_logs[command.seat].spells.push_back(spell);
        } else if (rule.hostile) {
            log.spells.push_back(spell);
            log.hindrances.push_back({command.at, command.at + rule.duration});
        }
    }

    void endPause(Log &log, const SeatState &seat, Millis at, std::optional<Cell> endedBy) const
    {
        const Millis length = std::min(at, m_end) - log.lastProgress;
        if (length >= shortestPause)
            log.pauses.push_back({log.lastProgress, seat.grid, seat.jottings,
                                  moment::Pause{length, {}, at <= m_end ? endedBy : std::nullopt}, log.grid});
        log.lastProgress = std::max(log.lastProgress, at);
    }

    Millis timeInMatch(const std::vector<Period> &periods) const
    {
        return coveredTime(periods, {0ms, m_end});
    }

    static std::vector<Moment> longestPausesIn(const Log &log)
    {
        std::vector<Moment> pauses = log.pauses;
        std::ranges::stable_sort(pauses, std::greater(),
                                 [](const Moment &one) { return std::get<moment::Pause>(one.what).length; });
        pauses.resize(std::min<std::size_t>(pauses.size(), pausesReviewed));
        for (Moment &one : pauses) {
            auto &pause = std::get<moment::Pause>(one.what);
            pause.hindered = coveredTime(log.hindrances, {one.at, one.at + pause.length});
        }
        return pauses;
    }

    std::optional<Millis> usualPaceIn(const Log &log) const
    {
        const auto cells = std::ranges::count_if(log.fills, [&log](Millis at) {
            return std::ranges::none_of(log.spells, [at](Period spell) { return spell.contains(at); });
        });
        if (cells < fewestCellsForPace)
            return std::nullopt;
        return (m_end - timeInMatch(log.spells)) / cells;
    }

    Spell measure(const Log &log, Period period) const
    {
        const auto isInside = [period](Millis at) { return period.contains(at); };
        const auto sharesTime = [period](Period other) {
            return other.since < period.until && period.since < other.until;
        };
        Spell spell{.length = timeInMatch({period}),
                    .filled = static_cast<int>(std::ranges::count_if(log.fills, isInside)),
                    .overlaps = std::ranges::count_if(log.spells, sharesTime) > 1};
        if (const std::optional<Millis> pace = usualPaceIn(log))
            spell.lost = spell.length - spell.filled * *pace;
        return spell;
    }

    Millis m_end;
    std::vector<Log> m_logs;
};

} // namespace

std::vector<SeatReview> reviewOf(const Replay &replay)
{
    const Reviewer reviewer(replay);
    std::vector<SeatReview> reviews;
    reviews.reserve(replay.setup.seats.size());
    for (SeatIndex seat = 0; seat < std::ssize(replay.setup.seats); ++seat)
        reviews.push_back(reviewer.review(seat));
    return reviews;
}

SeatView clearViewOf(const MatchState &state, Millis now)
{
    SeatView view = viewOf(state, 0, now);
    // Once a match has settled, nothing on a board is hidden from its owner.
    for (SeatIndex seat = 0; seat < std::ssize(view.players); ++seat)
        view.players[seat].cells = viewOf(state, seat, state.settlesAt).own().cells;
    return view;
}

} // namespace sudoduel
