#include "net/lobby/tournament_client.h"

#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {

TournamentClient::TournamentClient(LobbyClient &lobby)
    : m_lobby(lobby)
{
    connect(&lobby, &LobbyClient::signedIn, this, &TournamentClient::follow);
    lobby.on<to_player::TournamentUpdate>(this, [this](const to_player::TournamentUpdate &update) {
        m_state = update.state;
        m_receivedAt = m_lobby.clock().now();
        emit changed();
    });
    lobby.on<to_player::TournamentRefused>(
        this, [this](const to_player::TournamentRefused &refusal) { emit refused(describe(refusal.error)); });
    // The lobby's clock stands still while it is down.
    connect(&lobby, &LobbyClient::interrupted, this, [this] {
        if (m_state && m_state->phase == TournamentPhase::Running)
            m_state->timeLeft = std::max(m_state->timeLeft - (m_lobby.clock().now() - m_receivedAt), 0ms);
        m_receivedAt = m_lobby.clock().now();
    });
    if (lobby.isSignedIn())
        follow();
}

Millis TournamentClient::timeLeft() const
{
    if (!m_state)
        return 0ms;
    const bool runs = m_state->phase == TournamentPhase::Running && m_lobby.isSignedIn();
    return std::max(m_state->timeLeft - (runs ? m_lobby.clock().now() - m_receivedAt : 0ms), 0ms);
}

bool TournamentClient::isOrganiser() const
{
    return m_state && m_state->organiser == m_lobby.login().identity.key();
}

void TournamentClient::create(const QString &title, const TournamentPlan &plan)
{
    const QString tidy = tidyLine(title, limits::nameLength);
    command(to_lobby::CreateTournament{tidy.isEmpty() ? std::nullopt : std::optional(tidy), plan});
}

void TournamentClient::fillWithBots(int entrants)
{
    command(to_lobby::FillWithBots{std::clamp(entrants, 0, mostEntrants)});
}

void TournamentClient::setPaused(bool paused)
{
    command(to_lobby::SteerTournament{paused ? Steering::Pause : Steering::Resume});
}

void TournamentClient::correct(FixtureIndex fixture, std::optional<FixtureResult> result)
{
    command(to_lobby::CorrectResult{fixture, result});
}

void TournamentClient::follow()
{
    m_receivedAt = m_lobby.clock().now();
    // Commands first, so that the first state shows what they did.
    for (const ToLobby &message : std::exchange(m_unsent, {}))
        command(message);
    command(to_lobby::FollowTournament{});
}

void TournamentClient::command(const ToLobby &message)
{
    if (m_lobby.isTooOldFor({Feature::Tournaments}))
        emit refused(describeOldLobby());
    else if (m_lobby.isSignedIn())
        m_lobby.send(message);
    else
        m_unsent.push_back(message);
}

} // namespace sudoduel
