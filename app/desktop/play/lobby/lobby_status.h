#pragma once

#include "net/wire/lobby_messages.h"

namespace sudoduel {

/// How things stand with a lobby, for showing.
struct LobbyStatus
{
    enum class State : std::uint8_t { None, Connecting, SignedIn, Reconnecting };

    State state = State::None;
    /// Its address, until it has said its name.
    QString name;
    Standing standing;
    std::vector<ListedRoom> rooms;
    /// While in the queue.
    std::optional<std::chrono::seconds> waited;
    int queueSize = 0;
    bool joining = false;
    /// Where others reach this lobby, if this program runs it.
    QString ownLobbyAddress;
    /// The last lobby's key was not the pinned one.
    bool keyChanged = false;
};

} // namespace sudoduel
