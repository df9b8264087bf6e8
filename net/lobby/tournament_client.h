#pragma once

#include "net/lobby/lobby_client.h"

namespace sudoduel {

/// Follows a lobby's tournament, also after the lobby has been lost, and carries the organiser's commands.
/// Following is not entering: TournamentEntry does that.
class TournamentClient : public QObject
{
    Q_OBJECT

public:
    /// The lobby's client must outlive this, and need not have signed in yet.
    explicit TournamentClient(LobbyClient &lobby);

    /// The latest that is known, also while the lobby is lost. Nothing before the first changed(), and if the
    /// lobby holds no tournament.
    const std::optional<TournamentState> &state() const { return m_state; }
    /// An arena's clock, as it stands now.
    Millis timeLeft() const;
    bool isOrganiser() const;

    // These are for the key in LobbyOptions::organiser. changed() or refused() follows. One that is given
    // while the lobby is lost waits for the sign-in.

    /// Takes the place of one that is finished or has not begun. The title is tidied, and cut to a name's
    /// length; without one, it is the lobby's name.
    void create(const QString &title, const TournamentPlan &plan);
    /// Until there are so many entrants. The bots run in the lobby, and come back with it.
    void fillWithBots(int entrants);
    void start() { command(to_lobby::SteerTournament{Steering::Start}); }
    void setPaused(bool paused);
    /// No more matches start, and the standings are final once the running ones are over.
    void end() { command(to_lobby::SteerTournament{Steering::End}); }
    /// For good. They lose what they have not played.
    void remove(const PublicKey &entrant) { command(to_lobby::RemoveEntrant{entrant}); }
    /// Sets the result of a fixture whose sides are known, also after the end. Without a result it is played
    /// again, or in an arena struck out. A knockout takes only a win, and plays again what followed from it.
    void correct(FixtureIndex fixture, std::optional<FixtureResult> result);

signals:
    /// At most twice a second, and once after each sign-in.
    void changed();
    /// Also if the lobby is too old for tournaments.
    void refused(const QString &explanation);

private:
    void follow();
    void command(const ToLobby &message);

    LobbyClient &m_lobby;
    std::optional<TournamentState> m_state;
    Millis m_receivedAt{};
    std::vector<ToLobby> m_unsent;
};

} // namespace sudoduel
