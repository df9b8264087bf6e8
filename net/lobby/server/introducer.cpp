#include "net/lobby/server/introducer.h"

#include "net/lobby/server/log.h"
#include "net/lobby/server/relay.h"

namespace sudoduel {
namespace {

constexpr Millis seekingTime = 2 * limits::redialInterval;

bool isOnLobbysMachine(const Arrival &arrival)
{
    return arrival.from.isLoopback() || arrival.from == arrival.at;
}

} // namespace

QHostAddress addressFor(const Arrival &asker, const Arrival &target)
{
    return isOnLobbysMachine(target) && !isOnLobbysMachine(asker) ? asker.at : target.from;
}

Introducer::Introducer(Clock &clock, PlayerFinder findPlayer)
    : m_clock(clock)
    , m_findPlayer(std::move(findPlayer))
{}

void Introducer::introduce(Side host, Side guest, bool locked, const std::optional<SignedPairing> &pairing)
{
    const Admission admission{open(host.player.id, guest.player.id), randomBytes<LinkKey>()};
    host.player.send(to_player::Introduction{
        admission,
        true,
        {addressFor(host.player.arrival, guest.player.arrival).toString(), guest.port},
        locked,
        pairing});
    guest.player.send(
        to_player::Introduction{admission,
                                false,
                                {addressFor(guest.player.arrival, host.player.arrival).toString(), host.port},
                                locked,
                                pairing});
    qCInfo(lobbyLog).noquote() << "introduced" << guest.player.label() << "to" << host.player.label()
                               << (pairing ? (pairing->isRated() ? "for a rated match" : "for a match")
                                           : "for a room");
}

void Introducer::escalate(const Player &guest, const to_lobby::Escalate &request)
{
    Meeting *meeting = find(request.ticket);
    const Player *host = meeting && meeting->guest == guest.id ? m_findPlayer(meeting->host) : nullptr;
    if (!host || request.approach <= meeting->approach)
        return;
    meeting->approach = request.approach;
    qCInfo(lobbyLog).noquote() << (request.approach == Approach::Relay ? "relaying" : "swapping roles")
                               << "for" << guest.label();
    host->send(request);
}

void Introducer::reunite(const Player &seeker, const to_lobby::Seek &request)
{
    const Millis now = m_clock.now();
    if (now >= m_seekersSweptAt + seekingTime) {
        m_seekersSweptAt = now;
        std::erase_if(m_seekers, [now](const auto &each) { return each.second.until < now; });
    }
    const auto earlier = m_seekers.extract(request.ticket);
    const bool isAnother = earlier && earlier.mapped().id != seeker.id && earlier.mapped().until >= now;
    const Player *other = isAnother && request.wantsRelay ? m_findPlayer(earlier.mapped().id) : nullptr;
    to_player::Found answer{request.ticket};
    if (other) {
        qCInfo(lobbyLog).noquote() << "relaying again for" << seeker.label() << "and" << other->label();
        answer.relay = open(other->id, seeker.id);
        other->send(answer);
    } else {
        m_seekers[request.ticket] = {seeker.id, now + seekingTime};
    }
    seeker.send(answer);
}

Ticket Introducer::open(WaiterId host, WaiterId guest)
{
    forgetOld();
    const auto ticket = randomBytes<Ticket>();
    m_meetings[ticket] = {host, guest, nullptr};
    m_expiries.emplace_back(m_clock.now() + limits::meetingTime, ticket);
    return ticket;
}

void Introducer::relay(SocketPtr socket, const Ticket &ticket)
{
    Meeting *meeting = find(ticket);
    if (!meeting)
        return;
    if (!meeting->relay || meeting->relay->isOver()) {
        meeting->relay = new Relay(m_clock, std::move(socket), this);
    } else {
        meeting->relay->complete(std::move(socket));
        m_meetings.erase(ticket);
    }
}

Introducer::Meeting *Introducer::find(const Ticket &ticket)
{
    forgetOld();
    const auto meeting = m_meetings.find(ticket);
    return meeting == m_meetings.end() ? nullptr : &meeting->second;
}

void Introducer::forgetOld()
{
    for (; !m_expiries.empty() && m_expiries.front().first <= m_clock.now(); m_expiries.pop_front())
        m_meetings.erase(m_expiries.front().second);
}

} // namespace sudoduel
