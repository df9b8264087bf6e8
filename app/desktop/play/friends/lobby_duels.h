#pragma once

#include "app/desktop/play/people/people_source.h"
#include "net/lobby/friend_challenges.h"
#include "net/lobby/matchmaker.h"

namespace sudoduel {

struct Context;

/// Takes one challenge at a time through one lobby, from the first press to the start of its match.
class LobbyDuels : public QObject
{
    Q_OBJECT

public:
    LobbyDuels(Context &context, LobbyClient &lobby);

    /// While it is not set, the player's challenge is withdrawn and those of others are declined.
    void setAvailable(bool available);
    const std::optional<PeopleSource::Challenge> &current() const { return m_current; }
    void challenge(const Person &rival);
    void accept();
    void dismiss();
    std::unique_ptr<Peer> takePeer();

signals:
    void changed();
    /// Whatever else the player is waiting for in the lobby must be given up now.
    void meeting();
    void seated();
    void failed(const QString &message);

private:
    void review();
    void meet();
    void show(const std::optional<PeopleSource::Challenge> &challenge);
    void fail(const QString &message);

    Context &m_context;
    FriendChallenges m_challenges;
    Matchmaker m_matchmaker;
    std::optional<PeopleSource::Challenge> m_current;
    bool m_isAvailable = true;
};

} // namespace sudoduel
