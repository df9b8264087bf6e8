#include "net/lobby/rejoin.h"

#include "net/lobby/lobby_detour.h"
#include "net/lobby/rendezvous.h"
#include "net/lobby/result_signer.h"
#include "net/peer/direct_reconnector.h"

namespace sudoduel {

std::unique_ptr<Peer> rejoin(Clock &clock, const UnfinishedMatch &match, Journal &journal,
                             const Interfaces &interfaces, LobbyClient *lobby, Network &network)
{
    const Directions &directions = match.opening.directions;
    auto peer = std::make_unique<Peer>(clock, match);
    peer->keepJournal(journal);
    if (lobby) {
        lobby->persist();
        const std::shared_ptr<Rendezvous> rendezvous = Rendezvous::make(*lobby, directions.password, nullptr);
        rendezvous->resume(directions, interfaces);
        peer->setReconnector({rendezvous, &rendezvous->reconnector()});
        if (match.opening.pairing)
            new ResultSigner(peer->client(), *lobby, *match.opening.pairing);
    } else if (directions.host) {
        peer->setReconnector(
            std::make_shared<DirectReconnector>(network, *directions.host, directions.password));
    } else if (peer->host() && directions.port != 0) {
        // If the port has been taken meanwhile, nobody comes, and the match ends as for any absence.
        std::ignore =
            peer->listen({interfaces, {directions.port, directions.port}, directions.password}, network);
    }
    peer->standBy(interfaces, network, lobby ? std::make_unique<LobbyDetour>(*lobby) : nullptr,
                  match.opening.pairing.has_value());
    return peer;
}

} // namespace sudoduel
