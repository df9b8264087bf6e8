#include "app/desktop/controllers/game_controller.h"

#include "app/files/data_folder.h"

namespace sudoduel {
namespace {

/// How long until the view changes, or one of the whole seconds that are shown of it.
Millis timeToNextChange(const SeatView &view)
{
    Millis wait = view.nextChange().value_or(view.now + 1s) - view.now;
    const auto countDownTo = [&](Millis end) {
        if (end > view.now)
            wait = std::min(wait, (end - view.now - 1ms) % 1s + 1ms);
    };
    countDownTo(0ms);
    countDownTo(view.limit);
    for (const PlayerView &player : view.players) {
        countDownTo(player.effects.freeze.until);
        for (const Period period : player.effects.periods)
            countDownTo(period.until);
        for (const Period period : player.cooldowns)
            countDownTo(period.until);
    }
    return wait;
}

} // namespace

GameController::GameController(MatchClient &client, const DataFolder &folder)
    : m_client(client)
    , m_folder(folder)
    , m_timer(client.clock().makeTimer([this] { refresh(); }))
{
    connect(&client, &MatchClient::matchStarted, this, [this] {
        emit started();
        refresh();
    });
    connect(&client, &MatchClient::matchChanged, this, [this](const Events &events) {
        refresh();
        if (!events.empty())
            emit happened(events);
    });
    connect(&client, &MatchClient::healthChanged, this, [this] { emit healthChanged(m_client.health()); });
    connect(&client, &MatchClient::matchFinished, this, &GameController::finish);
}

void GameController::act(const Action &action)
{
    m_client.act(action);
}

void GameController::refresh()
{
    // Once it is over, the view is the final one, even if this side's clock is a little behind.
    const Millis settled = m_client.match()->confirmed().settlesAt();
    const SeatView view = m_client.isPlaying() ? m_client.view() : m_client.match()->viewAt(settled);
    emit viewChanged(view);
    emit healthChanged(m_client.health());
    if (m_client.isPlaying())
        m_timer->startAt(m_client.clock().now() + timeToNextChange(view));
    else
        m_timer->stop();
}

void GameController::finish()
{
    MatchReport report{m_client.match()->replay(), m_client.match()->seat()};
    QStringList troubles;
    if (const std::optional<Closure> closure = m_client.interruption();
        closure && closure->fault != Fault::Closed)
        troubles.append(describe(*closure));
    if (const auto saved = m_folder.saveReplay(report.replay))
        report.savedAs = *saved;
    else
        troubles.append(saved.error());
    report.trouble = troubles.join(u' ');
    refresh();
    emit finished(report);
}

} // namespace sudoduel
