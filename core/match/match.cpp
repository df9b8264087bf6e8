#include "core/match/match.h"

#include "core/match/rules.h"

#include <algorithm>

namespace sudoduel {

Match::Match(const Setup &setup)
    : m_state(startMatch(setup))
{}

Match::Match(const Setup &setup, const Ruleset &ruleset)
    : m_state(startMatch(setup, ruleset))
{}

Match Match::after(const Replay &replay, Millis until)
{
    Match match(replay.setup);
    for (const Command &command : replay.commands) {
        if (match.inOrder(command).at > until)
            break;
        match.apply(command);
    }
    return match;
}

Command Match::inOrder(Command command) const
{
    assert(command.seat >= 0 && command.seat < std::ssize(m_state.seats));
    command.at = std::max(command.at, m_state.lastCommandAt);
    command.madeAt = std::clamp(command.madeAt, m_state.seats[command.seat].lastMadeAt, command.at);
    return command;
}

std::optional<Refusal> Match::refusalOf(const Command &command) const
{
    return findRefusal(m_state, inOrder(command));
}

Events Match::apply(const Command &command)
{
    return applyCommand(m_state, inOrder(command));
}

std::optional<Outcome> Match::outcomeAt(Millis now) const
{
    return outcomeOfState(m_state, now);
}

} // namespace sudoduel
