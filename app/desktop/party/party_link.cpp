#include "app/desktop/party/party_link.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/play/lobby/lobby_controller.h"

namespace sudoduel {

PartyLink::PartyLink(Context &context, LobbyController &lobby)
    : m_context(context)
    , m_timer(context.clock.makeTimer([this] { tell(); }))
{
    connect(&lobby, &LobbyController::clientMade, this, &PartyLink::attach);
    connect(&lobby, &LobbyController::clientDropped, this, &PartyLink::detach);
}

PartyLink::~PartyLink()
{
    // Now, because both refer to the lobby's client.
    delete m_entry.release();
    delete m_tournament.release();
}

PartyView PartyLink::view() const
{
    if (!m_client)
        return {};
    return {m_tournament->state(), m_client->login().identity.key(), !m_client->isSignedIn(),
            m_tournament->timeLeft()};
}

void PartyLink::setWatching(bool watches)
{
    if (std::exchange(m_watches, watches) == watches)
        return;
    dropLive();
    askForLive();
}

void PartyLink::attach(LobbyClient &client)
{
    m_client = &client;
    m_tournament.reset(new TournamentClient(client));
    m_entry.reset(
        new TournamentEntry(client, m_context.network.interfaces, m_context.profile(), &m_context.journal));
    connect(m_tournament.get(), &TournamentClient::changed, this, &PartyLink::tell);
    connect(m_tournament.get(), &TournamentClient::refused, this, &PartyLink::refused);
    connect(m_entry.get(), &TournamentEntry::failed, this, &PartyLink::refused);
    connect(m_entry.get(), &TournamentEntry::seated, this, &PartyLink::seated);
    connect(&client, &LobbyClient::signedIn, this, [this] {
        if (m_watches)
            askForLive();
    });
    connect(&client, &LobbyClient::interrupted, this, [this] {
        dropLive();
        tell();
    });
    client.on<to_player::LiveMatches>(this, [this](const to_player::LiveMatches &live) {
        m_live = live.matches;
        emit liveChanged();
    });
    emit connected();
}

void PartyLink::detach()
{
    for (const QObject *source :
         std::initializer_list<const QObject *>{m_client, m_tournament.get(), m_entry.get()})
        source->disconnect(this);
    m_entry.reset();
    m_tournament.reset();
    m_client = nullptr;
    dropLive();
    tell();
}

void PartyLink::askForLive()
{
    if (m_client && !m_client->isTooOldFor(to_lobby::WatchLive::needs()))
        m_client->send(to_lobby::WatchLive{m_watches});
}

void PartyLink::dropLive()
{
    if (!std::exchange(m_live, {}).empty())
        emit liveChanged();
}

void PartyLink::tell()
{
    const PartyView now = view();
    if (now.isIn(TournamentPhase::Running) && !now.isLost && now.timeLeft > 0ms)
        m_timer->startAt(m_context.clock.now() + now.timeLeft % 1s + 1ms);
    emit changed();
}

} // namespace sudoduel
