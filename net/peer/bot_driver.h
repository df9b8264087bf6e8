#pragma once

#include "core/bot/bot.h"
#include "net/time/clock.h"

#include <QObject>

namespace sudoduel {

class MatchClient;

/// Plays a client's seat with a bot: always ready, and a fresh Bot for each match.
class BotDriver : public QObject
{
    Q_OBJECT

public:
    /// The client must outlive the driver.
    BotDriver(MatchClient &client, BotSkill skill, std::uint64_t seed);

private:
    void stayReady();
    void startMatch();
    void think();

    MatchClient &m_client;
    BotSkill m_skill;
    Random m_random;
    std::optional<Bot> m_bot;
    std::optional<int> m_readyForRevision;
    /// An ability shows only once the host has stamped it, and must not be used again meanwhile.
    bool m_awaitsAbility = false;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
