#pragma once

#include "net/link/rate_limit.h"
#include "net/lobby/server/player.h"
#include "net/wire/friend_limits.h"

namespace sudoduel {

class Database;
class Store;

struct StoredFeedback
{
    /// Rises, and is never used again.
    qint64 number = 0;
    /// Seconds since 1970.
    qint64 when = 0;
    PublicKey sender;
    QString name;
    QString about;
    QString text;
};

/// Keeps what players write to whoever runs the lobby.
class FeedbackBox
{
public:
    FeedbackBox(Clock &clock, Store &store);

    void handle(const Player &player, const to_lobby::PostFeedback &post);

    /// Oldest first. These two are for another program, while the lobby may be running.
    static std::vector<StoredFeedback> readAll(Database &database);
    static void removeUpTo(Database &database, qint64 number);

private:
    Posting store(const Player &sender, const to_lobby::PostFeedback &post);
    Posting admit(const QByteArray &sender, qint64 date);

    Clock &m_clock;
    Store &m_store;
    RateLimit m_posts{limits::feedbackInLobby};
};

} // namespace sudoduel
