#pragma once

#include "app/desktop/party/views/party_view.h"
#include "net/lobby/tournament_client.h"
#include "net/lobby/tournament_entry.h"

namespace sudoduel {

class LobbyController;
struct Context;

/// Follows the tournament of whichever lobby the window is in, and holds the player's part in it.
class PartyLink : public QObject
{
    Q_OBJECT

public:
    PartyLink(Context &context, LobbyController &lobby);
    ~PartyLink() override;

    PartyView view() const;
    /// Both null without a lobby.
    TournamentClient *tournament() const { return m_tournament.get(); }
    TournamentEntry *entry() const { return m_entry.get(); }

    /// Whether the lobby is to send the running matches. It is asked again at each sign-in.
    void setWatching(bool watches);
    /// The closest comes first.
    const std::vector<LiveMatch> &liveMatches() const { return m_live; }

signals:
    /// There is a new lobby, which has not answered yet.
    void connected();
    /// Also each second while an arena's clock runs.
    void changed();
    void liveChanged();
    /// The entry has a match to hand over.
    void seated();
    void refused(const QString &explanation);

private:
    void attach(LobbyClient &client);
    void detach();
    void askForLive();
    void dropLive();
    void tell();

    Context &m_context;
    LobbyClient *m_client = nullptr;
    LaterPtr<TournamentClient> m_tournament;
    LaterPtr<TournamentEntry> m_entry;
    bool m_watches = false;
    std::vector<LiveMatch> m_live;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
