#pragma once

#include "core/bot/bot.h"
#include "net/client/always_ready.h"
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
    void startMatch();
    void think();

    MatchClient &m_client;
    BotSkill m_skill;
    Random m_random;
    std::optional<Bot> m_bot;
    AlwaysReady m_ready;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
