#pragma once

#include "net/lobby/server/introducer.h"

namespace sudoduel {

/// The queue of each mode, and the pairing of the groups that come out of them.
class QuickPlay
{
public:
    /// A player's request, and what the lobby knows of them.
    struct Waiter
    {
        Player *player = nullptr;
        Mode mode = Mode::Duel;
        RulesetId wantedRules = RulesetId::Classic;
        double rating = 0;
        Pace pace = assumedPace;
    };

    QuickPlay(Clock &clock, const Identity &lobby, Introducer &introducer);

    void add(const Waiter &waiter);
    /// Must be called before a player is destroyed.
    void remove(const Player &player);

private:
    void formGroups();
    void pairUp(Mode mode, const std::vector<WaiterId> &group);
    void publishSizes();

    Clock &m_clock;
    const Identity &m_lobby;
    Introducer &m_introducer;
    std::map<Mode, MatchQueue> m_queues;
    std::map<WaiterId, Waiter> m_waiters;
    std::unique_ptr<Timer> m_groupTimer;
    std::unique_ptr<Timer> m_publishTimer;
    Millis m_publishedAt{};
};

} // namespace sudoduel
