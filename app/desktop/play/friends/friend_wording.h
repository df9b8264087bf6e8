#pragma once

#include "net/wire/friend_messages.h"

#include <QCoreApplication>

namespace sudoduel {

/// What a lobby's answers about friends mean, for the user.
struct FriendWording
{
    Q_DECLARE_TR_FUNCTIONS(FriendWording)

public:
    static QString whyNoMatch(NoMatch reason, const QString &name);
    /// Empty for a message that was stored.
    static QString whyNotSent(Posting outcome, const QString &name);
    static QString needsLobby();
};

} // namespace sudoduel
