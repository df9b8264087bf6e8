#pragma once

#include "app/desktop/match/split_screen.h"
#include "core/match/event.h"

namespace sudoduel {

class MatchClock;
class MatchFeed;
class Spectator;
class Text;

/// The match that a spectator has on show, each board as its owner sees it.
class WatchScreen : public SplitScreen
{
    Q_OBJECT

public:
    /// The spectator must have a match, and outlive the screen's time on show.
    WatchScreen(Clock &clock, const Spectator &spectator);

private:
    void refresh(const Events &events);
    QString status() const;

    const Spectator &m_spectator;
    MatchClock *m_time;
    MatchFeed *m_feed;
    Text *m_status;
};

/// For a watcher who has come between two matches.
class IntermissionScreen : public Screen
{
    Q_OBJECT

public:
    IntermissionScreen();
};

} // namespace sudoduel
