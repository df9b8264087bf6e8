#pragma once

#include "net/host/member_link.h"

#include <list>

namespace sudoduel {

class Referee;

/// A room's watchers. Each gets the match's commands only once they are too old to help a player.
class WatcherFeed : public QObject
{
    Q_OBJECT

public:
    explicit WatcherFeed(Clock &clock);

    bool isFull() const;
    int size() const { return static_cast<int>(m_watchers.size()); }
    /// The link has greeted.
    void admit(std::unique_ptr<MemberLink> link);
    void dismissAll();

    /// The referee must last until endMatch(), which hands over the rest of its list.
    void beginMatch(const Referee &referee);
    void endMatch();

private:
    struct Watcher
    {
        std::unique_ptr<MemberLink> link;
        std::size_t commandsSent = 0;
    };

    /// Closes the link if its release is too old for the running match, and says whether it has.
    bool turnsAway(MemberLink &link) const;
    void introduce(Watcher &watcher) const;
    void catchUp(Watcher &watcher, Millis until) const;
    void tick();

    Clock &m_clock;
    const Referee *m_referee = nullptr;
    std::list<Watcher> m_watchers;
    std::unique_ptr<Timer> m_timer;
    Millis m_pingedAt{};
};

} // namespace sudoduel
