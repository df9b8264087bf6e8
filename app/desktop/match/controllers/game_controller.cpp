#include "app/desktop/match/controllers/game_controller.h"

#include "app/desktop/match/modes/mode_wording.h"
#include "app/files/data_folder.h"
#include "app/files/records.h"
#include "net/client/handover_wording.h"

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
    countDownTo(view.deadline().value_or(0ms));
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

GameController::GameController(MatchClient &client, const DataFolder &folder, MatchClient *companion)
    : m_client(client)
    , m_companion(companion)
    , m_folder(folder)
    , m_timer(client.clock().makeTimer([this] { refresh(); }))
{
    connect(&client, &MatchClient::matchStarted, this, [this] {
        emit started();
        refresh();
    });
    for (const MatchClient *source : {&client, companion}) {
        if (source)
            connect(source, &MatchClient::matchChanged, this,
                    [this, source](const Events &events) { publish(*source, events); });
    }
    connect(&client, &MatchClient::healthChanged, this, [this] { emit healthChanged(m_client.health()); });
    connect(&client, &MatchClient::matchFinished, this, &GameController::finish);
}

void GameController::act(const Action &action)
{
    MatchClient &active = activeClient();
    // The one who agrees is the one who is not to move.
    if (m_companion && isA<action::Agree>(action))
        return (&active == m_companion ? m_client : *m_companion).act(action);
    active.act(action);
}

void GameController::actAsCompanion(const Action &action)
{
    m_companion->act(action);
}

void GameController::publish(const MatchClient &source, Events events)
{
    // Both clients hear of everything, and each tells of its own seat.
    if (m_companion)
        std::erase_if(events, [&source](const Event &event) { return event.seat != source.match()->seat(); });
    refresh();
    if (!events.empty())
        emit happened(events);
}

MatchClient &GameController::activeClient() const
{
    if (!m_companion || !m_companion->isPlaying() || !m_client.room().rule().hasTurns())
        return m_client;
    const SeatView first = m_client.view();
    const bool firstActs =
        first.turn.toMove ? first.turn.toMove == first.self : !first.turn.thrown[first.self];
    return firstActs ? m_client : *m_companion;
}

SeatView GameController::view() const
{
    // Once it is over, the view is the final one, even if this side's clock is a little behind.
    const PredictedMatch &match = *m_client.match();
    if (!m_client.isPlaying())
        return match.viewAt(match.confirmed().settlesAt());
    SeatView view = activeClient().view();
    if (m_companion && m_companion->isPlaying() && view.rule().hasOwnGrids)
        view.players[view.rival] = m_companion->view().own();
    return view;
}

void GameController::refresh()
{
    const SeatView view = this->view();
    emit viewChanged(view);
    emit healthChanged(m_client.health());
    if (m_client.isPlaying())
        m_timer->startAt(m_client.clock().now() + timeToNextChange(view));
    else
        m_timer->stop();
}

void GameController::finish()
{
    MatchReport report{m_client.match()->replay(),
                       m_companion ? std::nullopt : std::optional(m_client.match()->seat())};
    QStringList troubles;
    if (const std::optional<Closure> closure = m_client.interruption();
        closure && (closure->fault != Fault::Closed || !m_client.contacts().empty()))
        troubles.append(HandoverWording::interruption(m_client));
    if (const auto saved = m_folder.saveReplay(report.replay))
        report.savedAs = *saved;
    else
        troubles.append(saved.error());
    keepRecord(report, troubles);
    report.trouble = troubles.join(u' ');
    refresh();
    emit finished(report);
}

void GameController::keepRecord(MatchReport &report, QStringList &troubles) const
{
    const auto entry =
        report.self ? Records::entryFor(m_client.match()->confirmed(), *report.self) : std::nullopt;
    if (!entry || m_folder.isBorrowed())
        return;
    const std::optional<double> best = Records::load(m_folder).bestIn(entry->kind);
    if (best >= entry->score) {
        report.record = tr("Your record stays at %1.").arg(ModeWording::score(*best));
        return;
    }
    report.record = best ? tr("A new record! The old one was %1.").arg(ModeWording::score(*best))
                         : tr("Your first record.");
    if (const auto saved = Records::append(m_folder, *entry); !saved)
        troubles.append(saved.error());
}

} // namespace sudoduel
