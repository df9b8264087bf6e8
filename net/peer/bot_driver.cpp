#include "net/peer/bot_driver.h"

#include "net/peer/match_client.h"

namespace sudoduel {

BotDriver::BotDriver(MatchClient &client, BotSkill skill, std::uint64_t seed)
    : m_client(client)
    , m_skill(skill)
    , m_random(seed)
    , m_timer(client.clock().makeTimer([this] { think(); }))
{
    connect(&client, &MatchClient::roomChanged, this, &BotDriver::stayReady);
    connect(&client, &MatchClient::matchStarted, this, &BotDriver::startMatch);
    connect(&client, &MatchClient::matchChanged, this, [this](const Events &events) {
        for (const Event &event : events) {
            if (!std::holds_alternative<event::AbilityUsed>(event.what)
                && !std::holds_alternative<event::Refused>(event.what))
                continue;
            if (event.seat == m_client.match()->seat())
                m_awaitsAbility = false;
            m_timer->startAt(m_client.clock().now() + 1ms);
        }
    });
    if (client.isPlaying())
        startMatch();
    else
        stayReady();
}

void BotDriver::startMatch()
{
    m_bot.emplace(m_skill, m_random.next());
    m_awaitsAbility = false;
    think();
}

void BotDriver::stayReady()
{
    if (m_client.isInRoom()
        && std::exchange(m_readyForRevision, m_client.room().revision) != m_client.room().revision)
        m_client.setReady(true);
}

void BotDriver::think()
{
    if (!m_client.isPlaying() || m_awaitsAbility)
        return;
    const SeatView view = m_client.view();
    const BotDecision decision = m_bot->think(view);
    if (!view.outcome)
        m_timer->startAt(m_client.clock().now() + decision.wakeAt - view.now);
    if (decision.action) {
        m_awaitsAbility = std::holds_alternative<action::UseAbility>(*decision.action);
        m_client.act(*decision.action);
    }
}

} // namespace sudoduel
