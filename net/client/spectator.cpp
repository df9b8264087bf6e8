#include "net/client/spectator.h"

#include "net/wire/limits.h"

namespace sudoduel {
namespace {

constexpr Millis frameInterval = 100ms;
/// What is older than this is being caught up with, and is not worth an animation.
constexpr Millis freshness = 2s;
constexpr std::size_t showsKept = 16;

} // namespace

Spectator::Spectator(Clock &clock)
    : m_clock(clock)
    , m_timer(clock.makeTimer([this] { advance(); }))
{}

bool Spectator::handle(const ToMember &message)
{
    if (const auto *showing = std::get_if<to_member::Showing>(&message); showing && showing->setup) {
        if (m_shows.size() == showsKept)
            m_shows.pop_back();
        m_shows.push_back({{*showing->setup, {}},
                           m_clock.now() - showing->elapsed + countdownTime + limits::watchingDelay});
        m_timer->startAt(m_clock.now());
    }
    if (const auto *backlog = std::get_if<to_member::Backlog>(&message))
        return add(backlog->commands);
    if (std::holds_alternative<to_member::Finished>(message) && !m_shows.empty())
        m_shows.back().isComplete = true;
    return true;
}

bool Spectator::add(const std::vector<Command> &commands)
{
    if (m_shows.empty())
        return false;
    Replay &replay = m_shows.back().replay;
    const auto seats = std::ssize(replay.setup.seats);
    const auto hasSeat = [seats](const Command &command) {
        return command.seat >= 0 && command.seat < seats;
    };
    if (!std::ranges::all_of(commands, hasSeat)
        || std::ssize(replay.commands) > seats * (limits::commandsPerSeat + 2))
        return false;
    std::ranges::copy(commands, std::back_inserter(replay.commands));
    return true;
}

Millis Spectator::matchTime() const
{
    return m_shows.empty() ? 0ms : m_clock.now() - m_shows.front().origin;
}

bool Spectator::isOver() const
{
    return m_match && m_shows.front().isComplete && m_applied == m_shows.front().replay.commands.size()
           && m_match->outcomeAt(matchTime());
}

void Spectator::advance()
{
    if (m_shows.size() > 1 && m_clock.now() >= m_shows[1].origin - countdownTime) {
        m_shows.pop_front();
        m_match.reset();
    }
    const Replay &replay = m_shows.front().replay;
    if (!m_match) {
        m_match.emplace(replay.setup);
        m_applied = 0;
        emit matchChanged();
    }
    Events events;
    for (; m_applied < replay.commands.size() && replay.commands[m_applied].at <= matchTime(); ++m_applied) {
        const Events caused = m_match->apply(replay.commands[m_applied]);
        if (replay.commands[m_applied].at + freshness > matchTime())
            std::ranges::copy(caused, std::back_inserter(events));
    }
    if (!isOver() || m_shows.size() > 1)
        m_timer->startAt(m_clock.now() + frameInterval);
    emit advanced(events);
}

} // namespace sudoduel
