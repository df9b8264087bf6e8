#pragma once

#include "net/handover/election.h"
#include "net/handover/guest_links.h"
#include "net/peer/reconnector.h"

namespace sudoduel {

class MatchClient;
struct UnfinishedMatch;

/// A guest's part in keeping a match going without its host. It stands by from the draw on, holds the
/// election when the host is lost, and from then on is the way back between the new host and its guests.
class Handover final : public QObject, public Reconnector
{
    Q_OBJECT

public:
    /// A client that is already playing must have come from a journal. `detour` may be null.
    Handover(MatchClient &client, Interfaces interfaces, Network &network, std::unique_ptr<Detour> detour,
             bool isRated);

    void setLinkHandler(LinkHandler onLink) override { m_onLink = std::move(onLink); }
    void attempt() override;
    void rest() override;
    /// None: the room takes no further match, and the journal has the contacts.
    Directions directions() const override { return {}; }

signals:
    /// This program is to host the match, which goes on without the `absent` seats. The client has been told.
    void elected(const sudoduel::UnfinishedMatch &match, const std::vector<sudoduel::SeatIndex> &absent);

private:
    bool hosts() const;
    Millis now() const;
    to_guest::Candidacy candidacy() const;

    void standBy();
    void beginMatch();
    void endMatch();
    void beginElection(Millis hostLastHeard, bool wasAway);
    void canvass();
    void decide();
    void takeOver();
    void greet(SeatIndex seat, Link &link);
    void handle(SeatIndex seat, Link &link, const to_guest::Candidacy &theirs);
    void handle(SeatIndex seat, Link &link, to_guest::Hosting);

    MatchClient &m_client;
    Interfaces m_interfaces;
    bool m_isRated;
    GuestLinks m_links;
    /// As the match began, so that its members are the seats.
    Room m_room;
    std::optional<Election> m_election;
    LinkHandler m_onLink;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
