#pragma once

#include <QCoreApplication>

namespace sudoduel {

class MatchClient;

/// What a player is told of a change of host, in the window and on the command line alike.
class HandoverWording
{
    Q_DECLARE_TR_FUNCTIONS(HandoverWording)

public:
    static QString hostLost();
    /// For a client whose host has just changed.
    static QString newHost(const MatchClient &client);
    /// What went wrong with a link during the client's last match. It must have an interruption().
    static QString interruption(const MatchClient &client);
};

} // namespace sudoduel
