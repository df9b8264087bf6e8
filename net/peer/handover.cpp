#include "net/peer/handover.h"

#include "net/client/match_client.h"
#include "net/handover/inherited_list.h"
#include "net/room/journal.h"

namespace sudoduel {

Handover::Handover(MatchClient &client, Interfaces interfaces, Network &network,
                   std::unique_ptr<Detour> detour, bool isRated)
    : m_client(client)
    , m_interfaces(std::move(interfaces))
    , m_isRated(isRated)
    , m_links(client.clock(), network, std::move(detour))
    , m_timer(client.clock().makeTimer([this] { canvass(); }))
{
    client.setCanChangeHost(true);
    connect(&client, &MatchClient::revealing, this, &Handover::standBy);
    connect(&client, &MatchClient::matchStarted, this, &Handover::beginMatch);
    connect(&client, &MatchClient::matchFinished, this, &Handover::endMatch);
    connect(&client, &MatchClient::hostLost, this, &Handover::beginElection);
    connect(&m_links, &GuestLinks::opened, this, &Handover::greet);
    connect(&m_links, &GuestLinks::received, this,
            [this](SeatIndex seat, Link &link, const ToGuest &message) {
                std::visit([&](const auto &content) { handle(seat, link, content); }, message);
            });
    if (!client.isPlaying())
        return;
    // If the port has been taken meanwhile, dialling out and the detour still work.
    if (const GuestContact *own = contactAt(client.contacts(), client.match()->seat()))
        m_links.listen(m_interfaces, own->address.port);
    beginMatch();
}

void Handover::attempt()
{
    if (!hosts())
        return m_links.reach(m_client.hostSeat());
    for (const GuestContact &contact : m_client.contacts()) {
        if (m_client.isAway(m_room.members[contact.seat].id))
            m_links.reach(contact.seat);
    }
}

void Handover::rest()
{
    if (!m_election)
        m_links.rest();
}

bool Handover::hosts() const
{
    return m_client.isPlaying() && m_client.hostSeat() == m_client.match()->seat();
}

Millis Handover::now() const
{
    return std::max(m_client.matchTime(), 0ms);
}

to_guest::Candidacy Handover::candidacy() const
{
    const PredictedMatch &match = *m_client.match();
    return {static_cast<int>(match.replay().commands.size()), match.confirmed().hash(),
            m_election ? m_election->hostLastHeard() : 0ms, match.unconfirmed()};
}

void Handover::standBy()
{
    const Room &room = m_client.room();
    if (!room.rule().outlastsAPlayer() || room.whoLacks({Feature::Handover}))
        return;
    if (const std::uint16_t port = m_links.listen(m_interfaces, 0); port != 0)
        m_client.standBy(port);
}

void Handover::beginMatch()
{
    m_room = m_client.room();
    m_links.expect(m_client.contacts(), m_client.match()->seat());
}

void Handover::endMatch()
{
    m_election.reset();
    m_timer->stop();
    m_links.rest();
    // A rematch is not rated.
    m_isRated = false;
}

void Handover::beginElection(Millis hostLastHeard, bool wasAway)
{
    using enum Election::Share;
    // Where nothing is at stake, both sides of a split may play on. But nobody does so for having been away.
    const Election::Share needed =
        m_isRated || wasAway ? MoreThanHalf : (m_room.rule().isContest() ? Half : Any);
    m_links.rest();
    m_election.emplace(*m_client.match(), m_client.contacts(), m_client.hostSeat(), needed,
                       std::clamp(hostLastHeard, 0ms, now()), now());
    m_timer->startAt(m_client.clock().now());
}

void Handover::canvass()
{
    m_timer->startAt(m_client.clock().now() + limits::redialInterval);
    for (const SeatIndex seat : m_election->others())
        m_links.reach(seat);
    m_links.sendToAll(candidacy());
    decide();
}

void Handover::decide()
{
    const Election::Result result = m_election->resultAt(now());
    if (result == Election::Result::Won)
        takeOver();
    else if (result == Election::Result::Failed)
        m_client.giveUpOnHosts();
}

void Handover::takeOver()
{
    const PredictedMatch &own = *m_client.match();
    const auto followers = m_election->followersAt(now());
    const Millis wallTime = m_client.clock().wallTime();
    UnfinishedMatch match{.opening = {.setup = own.replay().setup,
                                      .room = m_room,
                                      .seat = own.seat(),
                                      .origin = (wallTime - m_client.matchTime()).count(),
                                      .contacts = m_client.contacts()},
                          .replay =
                              inheritedList(own.replay(), followers, m_election->hostLastHeard(), now()),
                          .lastInTouch = wallTime};
    match.passTo(own.seat());
    std::vector<SeatIndex> absent;
    for (SeatIndex seat = 0; seat < std::ssize(m_room.members); ++seat) {
        if (!followers.contains(seat) && !own.confirmed().state().seats[seat].vacatedAt)
            absent.push_back(seat);
    }
    m_election.reset();
    m_timer->stop();
    m_client.changeHost(own.seat(), match.opening.token());
    // Each of the others is let in at its next candidacy.
    emit elected(match, absent);
}

void Handover::greet(SeatIndex seat, Link &link)
{
    if (hosts())
        return;
    // A host that has been given up on stays so, since others may be counting on this side by now.
    const bool isWanted =
        m_election ? seat != m_client.hostSeat() : m_client.isCutOff() && seat == m_client.hostSeat();
    if (isWanted)
        link.send(encode(candidacy()));
    else
        m_links.drop(link);
}

void Handover::handle(SeatIndex seat, Link &link, const to_guest::Candidacy &theirs)
{
    if (m_election) {
        m_election->hear(seat, theirs, now());
        decide();
    } else if (hosts() && m_onLink && isStartOf(m_client.match()->replay(), theirs)) {
        // Also a seat that has been vacated, which is then told so.
        link.send(encode(to_guest::Hosting{}));
        m_onLink(m_links.take(link));
    }
}

void Handover::handle(SeatIndex seat, Link &link, to_guest::Hosting)
{
    if (hosts() || (!m_election && seat != m_client.hostSeat()))
        return m_links.drop(link);
    LinkPtr toHost = m_links.take(link);
    toHost->limitTo(limits::fromHost);
    if (m_election) {
        m_election.reset();
        m_timer->stop();
        m_links.rest();
        m_client.changeHost(seat, tokenOf(*contactAt(m_client.contacts(), seat)));
    }
    m_client.offer(std::move(toHost));
}

} // namespace sudoduel
