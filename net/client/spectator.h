#pragma once

#include "core/match/match.h"
#include "net/time/clock.h"
#include "net/wire/match_messages.h"

#include <QObject>

#include <deque>

namespace sudoduel {

/// Plays a room's matches back for a watcher, a fixed time behind the players.
class Spectator : public QObject
{
    Q_OBJECT

public:
    explicit Spectator(Clock &clock);

    /// False if the host had no business sending this.
    [[nodiscard]] bool handle(const ToMember &message);

    /// The match on show, as far as it has been shown; null before the first.
    const Match *match() const { return m_match ? &*m_match : nullptr; }
    /// Its time; negative until it is old enough to be shown.
    Millis matchTime() const;
    /// Whether it has been shown to its end.
    bool isOver() const;
    /// Whether what has been received holds a match's end that has not been shown yet.
    bool hasMoreToShow() const { return !m_shows.empty() && m_shows.front().isComplete && !isOver(); }

signals:
    /// Another match is on show.
    void matchChanged();
    /// Time has passed, with these things to show; there may be none.
    void advanced(const sudoduel::Events &events);

private:
    struct Show
    {
        Replay replay;
        /// When, on the clock, its delayed countdown ends.
        Millis origin{};
        bool isComplete = false;
    };

    bool add(const std::vector<Command> &commands);
    void advance();

    Clock &m_clock;
    /// The one on show, and rematches that have begun since.
    std::deque<Show> m_shows;
    std::optional<Match> m_match;
    std::size_t m_applied = 0;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
