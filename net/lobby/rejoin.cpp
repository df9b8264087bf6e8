#include "net/lobby/rejoin.h"

#include "net/lobby/notary.h"
#include "net/lobby/rendezvous.h"
#include "net/peer/redialler.h"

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
        peer->setWayBack({rendezvous, &rendezvous->reunion()});
        if (match.opening.charter)
            new Notary(peer->client(), *lobby, *match.opening.charter);
    } else if (directions.host) {
        peer->setWayBack(std::make_shared<Redialler>(network, *directions.host, directions.password));
    } else if (peer->host()) {
        // If the port has been taken meanwhile, nobody comes, and the match ends as for any absence.
        std::ignore =
            peer->listen({interfaces, {directions.port, directions.port}, directions.password}, network);
    }
    return peer;
}

} // namespace sudoduel
