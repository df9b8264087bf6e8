#include "net/client/bot_driver.h"

#include "net/client/match_client.h"

#include <algorithm>

namespace sudoduel {
namespace {

bool interrupts(const Event &event)
{
    return std::holds_alternative<event::AbilityUsed>(event.what)
           || std::holds_alternative<event::Refused>(event.what);
}

} // namespace

BotDriver::BotDriver(MatchClient &client, BotSkill skill, std::uint64_t seed)
    : m_client(client)
    , m_skill(skill)
    , m_random(seed)
    , m_ready(client)
    , m_timer(client.clock().makeTimer([this] { think(); }))
{
    connect(&client, &MatchClient::matchStarted, this, &BotDriver::startMatch);
    connect(&client, &MatchClient::matchChanged, this, [this](const Events &events) {
        // A race bot minds its own grid, and looks up only when something hits it or goes wrong.
        const bool isRace = m_client.match()->confirmed().state().rule().isSimultaneous;
        if (!isRace || std::ranges::any_of(events, interrupts))
            m_timer->startAt(m_client.clock().now() + 1ms);
    });
    if (client.isPlaying())
        startMatch();
}

void BotDriver::startMatch()
{
    m_bot.emplace(m_skill, m_random.next());
    think();
}

void BotDriver::think()
{
    if (!m_client.isPlaying() || m_client.match()->awaitsHost())
        return;
    const SeatView view = m_client.view();
    const BotDecision decision = m_bot->think(view);
    if (!view.outcome)
        m_timer->startAt(m_client.clock().now() + decision.wakeAt - view.now);
    if (decision.action)
        m_client.act(*decision.action);
}

} // namespace sudoduel
