#pragma once

#include "net/lobby/lobby_client.h"
#include "net/peer/peer.h"
#include "net/room/journal.h"

namespace sudoduel {

/// Takes a killed program back into its match, by whichever way it had come, and goes on writing the
/// journal. If the match's directions name a lobby, `lobby` must be a client of it.
std::unique_ptr<Peer> rejoin(Clock &clock, const UnfinishedMatch &match, Journal &journal,
                             const Interfaces &interfaces, LobbyClient *lobby,
                             Network &network = systemNetwork());

} // namespace sudoduel
