#include "core/match/review.h"

#include "core/match/ability_behaviour.h"
#include "core/match/match.h"
#include "core/match/places.h"

#include <algorithm>
#include <map>

namespace sudoduel {
namespace {

/// A cell that was filled by hand.
struct Fill
{
    Millis at{};
    /// What it takes an ordinary player.
    Millis worth{};
};

/// What one seat did and suffered, in the order of the commands.
struct Log
{
    /// Whose grid it is working on.
    SeatIndex grid = 0;
    std::vector<Moment> pauses;
    std::vector<Moment> incidents;
    std::vector<Fill> fills;
    /// With their periods, from which the hindrances have yet to be taken.
    std::vector<std::pair<DigitSearch, Period>> searches;
    /// What the setup says of it.
    Pace statedPace{};
    /// When it stopped playing, which in a race may be before the match did.
    Millis end{};
    Millis lastProgress{};
    std::vector<Period> spells;
    std::vector<Period> hindrances;
    /// The position in `incidents` of each ability's latest use that got through.
    std::map<Ability, std::size_t> latestUse;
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

Period spellOf(const AbilityTerms &terms, Millis at)
{
    const bool lingers = ruleOf(terms.ability).duration == 0ms || terms.duration == 0ms;
    return {at, at + std::max(terms.duration, lingers ? recoveryTime : 0ms)};
}

Millis endOfPlay(const Replay &replay, const Ruleset &ruleset)
{
    Match match(replay.setup, ruleset);
    for (const Command &command : replay.commands)
        match.apply(command);
    return std::min(match.finalOutcome().at, replay.setup.limit);
}

class Reviewer
{
public:
    Reviewer(const Replay &replay, const Ruleset &ruleset)
        : m_setup(replay.setup)
        , m_ruleset(ruleset)
        , m_end(endOfPlay(replay, ruleset))
        , m_logs(replay.setup.seats.size())
    {
        Match match(replay.setup, ruleset);
        for (const Command &given : replay.commands) {
            const Command command = match.inOrder(given);
            const std::vector<SeatState> before = match.state().seats;
            for (const Event &event : match.apply(command)) {
                note(event, command, before);
                tally(event, command, before);
            }
        }
        for (SeatIndex seat = 0; seat < std::ssize(m_logs); ++seat) {
            m_logs[seat].grid = seat;
            m_logs[seat].statedPace = replay.setup.seats[seat].pace.value_or(assumedPace);
            const SeatState &state = match.state().seats[seat];
            m_logs[seat].end =
                finishTimeOf(match.state(), seat).value_or(state.racer.droppedOutAt.value_or(m_end));
            if (!state.grid.emptyCells().empty())
                endPause(m_logs[seat], state, m_logs[seat].end, std::nullopt);
        }
    }

    SeatReview review(SeatIndex seat) const
    {
        const Log &log = m_logs[seat];
        std::vector<Moment> moments = costliestPausesIn(log);
        for (Moment incident : log.incidents) {
            auto *use = std::get_if<moment::AbilityUse>(&incident.what);
            if (use && ruleOf(use->ability).hostile && !use->blocked)
                use->spell = measure(m_logs[behaviourOf(use->ability).runsOnUser ? use->user : seat],
                                     spellOf(termsOn(seat, use->ability), incident.at));
            moments.push_back(incident);
        }
        std::ranges::stable_sort(moments, {}, &Moment::at);
        return {usualPaceIn(log), moments};
    }

    std::vector<DigitSearch> searches(SeatIndex seat) const
    {
        std::vector<DigitSearch> searches;
        for (auto [search, period] : m_logs[seat].searches) {
            search.length -= coveredTime(m_logs[seat].hindrances, period);
            searches.push_back(search);
        }
        return searches;
    }

private:
    AbilityTerms termsOn(SeatIndex seat, Ability ability) const
    {
        return m_ruleset.termsOf(ability).forPuzzle(
            m_setup.puzzles[m_setup.seats[seat].puzzle].emptyCells().size());
    }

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
                       [](const auto &) {},
                   },
                   event.what);
    }

    void tally(const Event &event, const Command &command, const std::vector<SeatState> &before)
    {
        const auto *use = std::get_if<event::AbilityUsed>(&event.what);
        const SeatIndex seat = use ? use->target : event.seat;
        // Cells that a rival's mistake fills are no ability's doing.
        if (isA<action::Place>(command.action) && seat != command.seat)
            return;
        for (const auto &[ability, position] : m_logs[seat].latestUse) {
            std::get<moment::AbilityUse>(m_logs[seat].incidents[position].what).count +=
                behaviourOf(ability).tally({event, before[seat], m_ruleset.termsOf(ability), command.at});
        }
    }

    void noteFill(Log &log, const SeatState &seat, const Command &command, event::Filled filled) const
    {
        endPause(log, seat, command.madeAt, filled.byHint ? std::nullopt : std::optional(filled.cell));
        if (!filled.byHint && command.madeAt <= m_end)
            log.fills.push_back({command.madeAt, worthOfACellIn(seat.grid)});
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
        if (use.blocked)
            return;
        log.latestUse[use.ability] = log.incidents.size() - 1;

        const AbilityRule &rule = ruleOf(use.ability);
        const AbilityTerms terms = termsOn(use.target, use.ability);
        const Period spell = spellOf(terms, command.at);
        if (rule.behaviour->runsOnUser) {
            m_logs[command.seat].spells.push_back(spell);
        } else if (rule.hostile) {
            log.spells.push_back(spell);
            log.hindrances.push_back({command.at, command.at + terms.duration});
        }
    }

    void endPause(Log &log, const SeatState &seat, Millis at, std::optional<Cell> endedBy) const
    {
        const Millis length = std::min(at, m_end) - log.lastProgress;
        if (at <= m_end && (endedBy || length > 0ms))
            log.searches.push_back({{seat.grid, endedBy, std::max(length, 0ms)}, {log.lastProgress, at}});
        if (length >= shortestPause)
            log.pauses.push_back({log.lastProgress, seat.grid, seat.jottings,
                                  moment::Pause{length, {}, at <= m_end ? endedBy : std::nullopt}, log.grid});
        log.lastProgress = std::max(log.lastProgress, at);
    }

    Millis timeInMatch(const std::vector<Period> &periods) const
    {
        return coveredTime(periods, {0ms, m_end});
    }

    /// A Classic match keeps the review that it has always had.
    bool weighsPositions() const { return m_ruleset.id != RulesetId::Classic; }

    Millis worthOfACellIn(const Grid &position) const
    {
        return weighsPositions() ? predictedStep(position, ordinaryPace) : ordinaryPace;
    }

    std::vector<Moment> costliestPausesIn(const Log &log) const
    {
        std::vector<Moment> pauses = log.pauses;
        if (weighsPositions()) {
            const Pace pace = usualPaceIn(log).value_or(log.statedPace);
            for (Moment &one : pauses)
                std::get<moment::Pause>(one.what).expected = predictedStep(one.grid, pace);
        }
        const auto lostIn = [](const Moment &one) { return std::get<moment::Pause>(one.what).lost(); };
        std::erase_if(pauses, [&lostIn](const Moment &one) { return lostIn(one) < shortestPause; });
        std::ranges::stable_sort(pauses, std::greater(), lostIn);
        pauses.resize(std::min<std::size_t>(pauses.size(), pausesReviewed));
        for (Moment &one : pauses) {
            auto &pause = std::get<moment::Pause>(one.what);
            pause.hindered = coveredTime(log.hindrances, {one.at, one.at + pause.length});
        }
        return pauses;
    }

    std::optional<Millis> usualPaceIn(const Log &log) const
    {
        int cells = 0;
        Millis worth{};
        for (const Fill &fill : log.fills) {
            if (std::ranges::none_of(log.spells, [&fill](Period spell) { return spell.contains(fill.at); })) {
                ++cells;
                worth += fill.worth;
            }
        }
        if (cells < fewestCellsForPace)
            return std::nullopt;
        return (log.end - coveredTime(log.spells, {0ms, log.end})) * ordinaryPace.count() / worth.count();
    }

    Spell measure(const Log &log, Period period) const
    {
        const auto sharesTime = [period](Period other) {
            return other.since < period.until && period.since < other.until;
        };
        Spell spell{.length = timeInMatch({period}),
                    .overlaps = std::ranges::count_if(log.spells, sharesTime) > 1};
        Millis worth{};
        for (const Fill &fill : log.fills) {
            if (period.contains(fill.at)) {
                ++spell.filled;
                worth += fill.worth;
            }
        }
        if (const std::optional<Millis> pace = usualPaceIn(log))
            spell.lost = spell.length - atPace(worth, *pace);
        return spell;
    }

    const Setup &m_setup;
    const Ruleset &m_ruleset;
    Millis m_end;
    std::vector<Log> m_logs;
};

} // namespace

std::vector<SeatReview> reviewOf(const Replay &replay)
{
    return reviewOf(replay, rulesetOf(replay.setup.ruleset));
}

std::vector<SeatReview> reviewOf(const Replay &replay, const Ruleset &ruleset)
{
    const Reviewer reviewer(replay, ruleset);
    std::vector<SeatReview> reviews;
    reviews.reserve(replay.setup.seats.size());
    for (SeatIndex seat = 0; seat < std::ssize(replay.setup.seats); ++seat)
        reviews.push_back(reviewer.review(seat));
    return reviews;
}

std::vector<DigitSearch> searchesOf(const Replay &replay, SeatIndex seat)
{
    return Reviewer(replay, rulesetOf(replay.setup.ruleset)).searches(seat);
}

SeatView clearViewOf(const MatchState &state, Millis now)
{
    SeatView view = viewOf(state, 0, now);
    // Once a match has settled, nothing on a board is hidden from its owner.
    const SeatView settled = openViewOf(state, state.settlesAt);
    for (SeatIndex seat = 0; seat < std::ssize(view.players); ++seat)
        view.players[seat].cells = settled.players[seat].cells;
    return view;
}

} // namespace sudoduel
