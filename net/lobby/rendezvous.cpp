#include "net/lobby/rendezvous.h"

#include "net/later_ptr.h"
#include "net/link/tcp_link.h"

namespace sudoduel {

std::shared_ptr<Rendezvous> Rendezvous::make(LobbyClient &lobby, const QString &password, LinkHandler onLink)
{
    return {new Rendezvous(lobby, password, std::move(onLink)), LaterDeleter()};
}

Rendezvous::Rendezvous(LobbyClient &lobby, const QString &password, LinkHandler onLink)
    : m_lobby(lobby)
    , m_password(password)
    , m_onLink(std::move(onLink))
    , m_listener(
          lobby.clock(), {.gate = Gate::withPassword(Service::Game, password), .admissionsOnly = true},
          [this](Arrival arrival) { deliver(*arrival.ticket, std::move(arrival.link)); }, lobby.network())
    , m_reconnector(lobby, m_listener, password)
{
    lobby.on<to_lobby::Escalate>(this, [this](const to_lobby::Escalate &request) {
        const auto meeting = m_meetings.find(request.ticket);
        if (meeting != m_meetings.end() && request.approach > meeting->second.approach)
            take(meeting->second, request.approach);
    });
}

tl::expected<std::uint16_t, QString> Rendezvous::listen(const Interfaces &interfaces, PortRange preferred)
{
    // The usual ports are the ones that a firewall is likely to have been opened for.
    const auto usual = m_listener.listen(interfaces, preferred);
    return usual ? usual : m_listener.listen(interfaces, {0, 0});
}

void Rendezvous::meet(const to_player::Introduction &introduction)
{
    const Ticket ticket = introduction.admission.ticket;
    Meeting &meeting = m_meetings[ticket];
    meeting.introduction = introduction;
    meeting.timer = m_lobby.clock().makeTimer([this, &meeting] { moveOn(meeting); });
    meeting.timer->startAt(m_lobby.clock().now() + limits::meetingTime);
    expect(introduction);
    take(meeting, Approach::GuestDials);
}

void Rendezvous::stopMeeting()
{
    while (!m_meetings.empty())
        end(m_meetings.begin()->first);
}

void Rendezvous::resume(const Directions &directions, const Interfaces &interfaces)
{
    // If the port has been taken meanwhile, dialling out and the relay still work.
    std::ignore = m_listener.listen(interfaces, {directions.port, directions.port});
    for (const to_player::Introduction &introduction : directions.introductions) {
        expect(introduction);
        m_reconnector.remember(introduction, nullptr);
    }
}

void Rendezvous::expect(const to_player::Introduction &introduction)
{
    // The admission alone proves the host, so a password that the room does not have can be left out.
    const Gate gate = introduction.locked || m_password.isEmpty() ? m_listener.gate()
                                                                  : Gate::withPassword(Service::Game, {});
    m_listener.expect(introduction.admission.ticket, gate.narrowedTo(introduction.admission),
                      trafficFor(introduction));
}

void Rendezvous::take(Meeting &meeting, Approach approach)
{
    const to_player::Introduction &introduction = meeting.introduction;
    const Admission &admission = introduction.admission;
    const Credentials credentials{Service::Game, introduction.locked ? m_password : QString(), admission};
    meeting.approach = approach;
    if (approach == Approach::Relay) {
        const TcpLink::Role role =
            introduction.youHost ? TcpLink::Role(m_listener.gate().narrowedTo(admission)) : credentials;
        watch(meeting, TcpLink::dialRelay(m_lobby.login().address, admission.ticket, role,
                                          trafficFor(introduction), m_lobby.network()));
    } else if (introduction.youHost == (approach == Approach::HostDials)) {
        watch(meeting,
              TcpLink::dial(introduction.other, credentials, trafficFor(introduction), m_lobby.network()));
    }
    if (!introduction.youHost)
        meeting.timer->startAt(m_lobby.clock().now()
                               + (approach == Approach::Relay ? limits::dialTime : limits::approachTime));
}

void Rendezvous::watch(Meeting &meeting, LinkPtr link)
{
    const Approach approach = meeting.approach;
    connect(link.get(), &Link::opened, this, [this, &meeting, approach] {
        deliver(meeting.introduction.admission.ticket, std::move(meeting.attempts[approach]));
    });
    connect(link.get(), &Link::closed, this,
            [this, &meeting, approach](Closure closure) { handleFailure(meeting, approach, closure); });
    meeting.attempts[approach] = std::move(link);
}

void Rendezvous::handleFailure(Meeting &meeting, Approach approach, Closure closure)
{
    if (meeting.introduction.youHost || approach != meeting.approach)
        return;
    // On a direct link the fault may be a stranger's, at an address that a router has reused.
    const bool aboutPassword =
        closure.fault == Fault::WrongPassword || closure.fault == Fault::PasswordNeeded;
    if (approach != Approach::Relay && !(aboutPassword && meeting.introduction.locked))
        return moveOn(meeting);
    end(meeting.introduction.admission.ticket);
    emit failed(closure);
}

void Rendezvous::moveOn(Meeting &meeting)
{
    const Ticket ticket = meeting.introduction.admission.ticket;
    if (meeting.introduction.youHost)
        return end(ticket);
    if (meeting.approach == Approach::Relay)
        return handleFailure(meeting, Approach::Relay, {Fault::TimedOut});
    const Approach next = meeting.approach == Approach::GuestDials ? Approach::HostDials : Approach::Relay;
    m_lobby.send(to_lobby::Escalate{ticket, next});
    take(meeting, next);
}

void Rendezvous::deliver(Ticket ticket, LinkPtr link)
{
    const auto meeting = m_meetings.find(ticket);
    if (meeting == m_meetings.end())
        return m_reconnector.deliver(ticket, std::move(link));
    link->disconnect(this);
    m_reconnector.remember(meeting->second.introduction, link.get());
    if (!meeting->second.introduction.youHost)
        end(ticket);
    m_onLink(std::move(link));
}

void Rendezvous::end(Ticket ticket)
{
    if (!m_reconnector.remembers(ticket))
        m_listener.forget(ticket);
    m_meetings.erase(ticket);
}

} // namespace sudoduel
