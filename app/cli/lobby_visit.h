#pragma once

#include "app/common/command_line.h"

#include <functional>

class QEventLoop;

namespace sudoduel {

class LobbyClient;

namespace cli {

/// Is called once signed in. It ends the loop with an ExitCode, and makes it the context of its connections.
using LobbyErrand = std::function<void(LobbyClient &, QEventLoop &)>;

/// A command that takes a lobby's address, and only looks at it.
ExitCode visitLobby(const QString &description, const QStringList &arguments, const LobbyErrand &errand);

} // namespace cli
} // namespace sudoduel
