#pragma once

#include "app/common/message_log.h"
#include "net/later_ptr.h"
#include "net/lobby/friend_mail.h"

#include <QPointer>

namespace sudoduel {

struct Context;

/// The player's private messages, whichever lobby carries them. Those from the muted are collected and
/// dropped.
class Messenger : public QObject
{
    Q_OBJECT

public:
    explicit Messenger(Context &context);

    /// Null when there is none. Messages that the last one had not answered for count as not sent.
    void useLobby(LobbyClient *lobby);
    /// Why nothing can be sent, for the user; empty if it can.
    QString obstacle() const;
    void send(const FriendCard &recipient, const QString &text);
    /// What is on its way to the lobby for that key, oldest first.
    QStringList unansweredFor(const PublicKey &key) const;

    MessageLog &log() { return m_log; }
    const MessageLog &log() const { return m_log; }

signals:
    /// In the log, in what is on its way, or in obstacle().
    void changed();
    /// Comes after changed(), so one that was read at once is no longer unread.
    void arrived(const sudoduel::FriendCard &sender);
    void notSent(const sudoduel::PublicKey &recipient, const QString &text, const QString &reason);

private:
    bool keep(const PrivateMessage &message);
    void settle(const to_lobby::PostMessage &message, Posting outcome);

    Context &m_context;
    MessageLog m_log;
    QPointer<LobbyClient> m_lobby;
    LaterPtr<FriendMail> m_mail;
    std::map<PublicKey, FriendCard> m_recipients;
};

} // namespace sudoduel
