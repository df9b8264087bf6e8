#pragma once

#include "net/lobby/lobby_client.h"

namespace sudoduel {

/// Sends and collects the player's private messages. One that the lobby has not answered for is sent again at
/// the next sign-in, so a message may arrive twice, with the same id.
class FriendMail : public QObject
{
    Q_OBJECT

public:
    /// Says whether the message is safely kept, or unwanted. If not, the lobby keeps it for next time.
    using Keeper = std::function<bool(const PrivateMessage &)>;

    FriendMail(LobbyClient &lobby, Keeper keep);

    /// False if the text is blank, too many are on their way, or the lobby is too old.
    bool send(const PublicKey &recipient, const QString &text);
    /// Those that the lobby has yet to answer for, oldest first.
    const std::vector<to_lobby::PostMessage> &unanswered() const { return m_unanswered; }

signals:
    void answered(const sudoduel::to_lobby::PostMessage &message, sudoduel::Posting outcome);

private:
    void open();
    void collect(const to_player::Mail &mail);
    void settle(const to_player::Posted &answer);

    LobbyClient &m_lobby;
    Keeper m_keep;
    std::vector<to_lobby::PostMessage> m_unanswered;
};

} // namespace sudoduel
