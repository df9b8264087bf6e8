#pragma once

#include "core/match/ability_behaviour.h"
#include "core/match/match.h"
#include "core/match/places.h"
#include "core/match/scoring.h"

#include <QStringList>

#include <map>

namespace sudoduel::test {

/// Follows a race by its events, and notes each promise of the mode that it breaks.
class RaceReferee
{
public:
    static QStringList findingsOf(const Replay &race)
    {
        RaceReferee referee(race.setup);
        for (const Command &command : race.commands)
            referee.follow(command);
        referee.checkTheEnd();
        referee.m_findings.removeDuplicates();
        return referee.m_findings;
    }

private:
    explicit RaceReferee(const Setup &setup)
        : m_match(setup)
    {
        const std::vector<Grid> &solutions = m_match.state().course->solutions;
        require(std::ranges::count(solutions, solutions.front()) == std::ssize(solutions),
                "the racers had different solutions");
    }

    void require(bool holds, const char *finding)
    {
        if (!holds)
            m_findings << finding;
    }

    bool isOut(SeatIndex seat) const { return m_finishes.contains(seat) || m_dropOuts.contains(seat); }

    void follow(const Command &command)
    {
        if (m_match.refusalOf(command))
            return void(m_match.apply(command));
        require(isVerdict(command.action) || !isOut(command.seat), "a seat moved after it was out");
        const MatchState before = m_match.state();
        const bool givesUp = isA<action::Resign>(command.action) || isA<action::Takeover>(command.action)
                             || isA<action::Left>(command.action);
        if (givesUp && !isOut(command.seat) && !m_match.outcomeAt(command.at))
            m_dropOuts[command.seat] = command.at;
        for (const Event &event : m_match.apply(command)) {
            if (const auto *use = std::get_if<event::AbilityUsed>(&event.what);
                use && ruleOf(use->ability).hostile)
                checkAttack(before, command, *use);
        }
        if (m_match.state().seats[command.seat].grid.emptyCells().empty())
            m_finishes.emplace(command.seat, command.madeAt);
    }

    void checkAttack(const MatchState &before, const Command &command, event::AbilityUsed use)
    {
        require(!isOut(use.target) && use.target != command.seat, "an attack hit someone who was not racing");
        const auto [low, high] =
            std::minmax({progressOf(before, command.seat), progressOf(before, use.target)});
        const bool aimsBack = progressOf(before, use.target) < progressOf(before, command.seat);
        const bool isAimed = std::get<action::UseAbility>(command.action).target.has_value();
        for (SeatIndex seat = 0; !isAimed && seat < std::ssize(before.seats); ++seat) {
            const int progress = progressOf(before, seat);
            require(isOut(seat) || progress <= low || progress == high || (progress > high && !aimsBack),
                    "an attack passed over whoever was just ahead");
        }
        if (!runsOnOpponent(use.ability))
            return;
        Millis &freeFrom = m_attackable[{use.target, ruleOf(use.ability).tier}];
        require(command.at >= freeFrom, "a seat was attacked more often than one opponent could");
        freeFrom = command.at + before.ruleset().termsOf(use.ability).cooldown;
    }

    /// The lower, the better; it may be level.
    std::pair<int, std::int64_t> rankOf(SeatIndex seat) const
    {
        if (m_finishes.contains(seat))
            return {0, m_finishes.at(seat).count()};
        if (m_dropOuts.contains(seat))
            return {2, -m_dropOuts.at(seat).count()};
        return {1, -progressOf(m_match.state(), seat)};
    }

    void checkTheEnd()
    {
        const Outcome outcome = m_match.finalOutcome();
        const SeatView view = m_match.viewAt(0, m_match.settlesAt());
        std::map<int, SeatIndex> byPlace;
        for (SeatIndex seat = 0; seat < std::ssize(view.players); ++seat)
            byPlace[view.players[seat].place] = seat;
        require(byPlace.size() == view.players.size() && byPlace.begin()->first == 1
                    && byPlace.rbegin()->first == std::ssize(byPlace),
                "not everyone has a place of their own");
        require(std::ranges::is_sorted(byPlace, {}, [this](const auto &each) { return rankOf(each.second); }),
                "the places are in the wrong order");
        require(!outcome.winner || outcome.winner == view.players[byPlace.begin()->second].team,
                "the winner is not in first place");
        const bool isSettled = m_finishes.size() + m_dropOuts.size() + 1 >= byPlace.size();
        const bool isBrokenOff = outcome.reason == EndReason::Left || outcome.reason == EndReason::Void;
        require(isBrokenOff || isSettled == (outcome.reason != EndReason::Time),
                "the race did not end when its places were settled");
    }

    Match m_match;
    std::map<SeatIndex, Millis> m_finishes;
    std::map<SeatIndex, Millis> m_dropOuts;
    std::map<std::pair<SeatIndex, Tier>, Millis> m_attackable;
    QStringList m_findings;
};

} // namespace sudoduel::test
