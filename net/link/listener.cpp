#include "net/link/listener.h"

#include "net/link/socket.h"
#include "net/link/tcp_link.h"

namespace sudoduel {
namespace {

constexpr Millis sweepInterval = 1s;

} // namespace

Listener::Listener(Clock &clock, Policy policy, ArrivalHandler onArrival, Network &network)
    : m_clock(clock)
    , m_network(network)
    , m_policy(std::move(policy))
    , m_onArrival(std::move(onArrival))
    , m_sweepTimer(clock.makeTimer([this] { dismissOverdue(); }))
{}

Listener::~Listener() = default;

tl::expected<std::uint16_t, QString> Listener::listen(const Interfaces &interfaces, PortRange ports)
{
    const QList<QHostAddress> addresses =
        interfaces.isConfined() ? interfaces.addresses() : QList{QHostAddress(QHostAddress::Any)};
    if (addresses.isEmpty())
        return tl::unexpected(
            tr("The network interface %1 is down or has no address.").arg(interfaces.name()));
    m_acceptor.reset();
    QString error;
    for (int candidate = ports.first; candidate <= ports.last; ++candidate) {
        Network::Listening listening =
            m_network.listen(addresses, static_cast<std::uint16_t>(candidate),
                             [this](SocketPtr socket) { accept(std::move(socket)); });
        if (listening) {
            m_acceptor = *std::move(listening);
            return port();
        }
        error = listening.error();
    }
    const QString range = ports.first == ports.last ? QString::number(ports.first)
                                                    : tr("%1 to %2").arg(ports.first).arg(ports.last);
    return tl::unexpected(
        tr("Cannot listen on port %1: %2. Close what uses it, or choose another port.").arg(range, error));
}

std::uint16_t Listener::port() const
{
    return m_acceptor ? m_acceptor->port() : 0;
}

void Listener::expect(const Ticket &ticket, const Gate &gate, limits::Traffic traffic)
{
    m_admissions[ticket] = {gate, traffic};
    std::vector<VisitorId> waiting;
    for (const auto &[id, visitor] : m_visitors) {
        if (visitor.socket && visitor.arrival.ticket == ticket)
            waiting.push_back(id);
    }
    for (const VisitorId id : waiting)
        examine(id);
}

void Listener::forget(const Ticket &ticket)
{
    m_admissions.erase(ticket);
}

void Listener::accept(SocketPtr socket)
{
    socket->setReadLimit(Preamble::size);
    const QHostAddress from = socket->peerAddress();
    const QHostAddress at = socket->localAddress();
    if (m_connectionCounts.value(from) >= m_policy.connectionsPerAddress)
        return socket->write(Preamble{m_policy.gate.service, TlsKind::TooBusy}.toBytes());
    ++m_connectionCounts[from];
    connect(socket.get(), &QObject::destroyed, this, [this, from] {
        if (--m_connectionCounts[from] == 0)
            m_connectionCounts.remove(from);
    });

    if (m_visitors.empty())
        m_sweepTimer->startAt(m_clock.now() + sweepInterval);
    const VisitorId id{m_accepted++};
    connect(socket.get(), &Socket::readable, this, [this, id] { examine(id); });
    connect(socket.get(), &Socket::ended, this, [this, id] { dismiss(id); });
    m_visitors[id] = {m_clock.now() + limits::greetingTime, std::move(socket), {nullptr, from, at, {}}};
}

void Listener::examine(VisitorId id)
{
    Visitor &visitor = m_visitors.at(id);
    const QByteArray bytes = visitor.socket->peek(Preamble::size);
    if (!Preamble::canStartWith(bytes))
        return dismiss(id);
    const std::optional<Preamble> preamble = Preamble::fromBytes(bytes);
    if (!preamble)
        return;

    const Ticket ticket{preamble->token};
    if (preamble->service == Service::Relay && m_onRelay) {
        SocketPtr socket = takeSocket(id);
        m_visitors.erase(id);
        socket->read(Preamble::size);
        return m_onRelay(std::move(socket), ticket);
    }
    if (ticket == Ticket{})
        return m_policy.admissionsOnly ? dismiss(id) : shakeHands(id, m_policy.gate, m_policy.traffic);
    visitor.arrival.ticket = ticket;
    if (const auto admission = m_admissions.find(ticket); admission != m_admissions.end())
        shakeHands(id, admission->second.first, admission->second.second);
}

void Listener::shakeHands(VisitorId id, const Gate &gate, limits::Traffic traffic)
{
    LinkPtr &link = m_visitors.at(id).arrival.link;
    link = TcpLink::answer(takeSocket(id), gate, traffic, m_network);
    connect(link.get(), &Link::closed, this, [this, id] { dismiss(id); });
    connect(link.get(), &Link::opened, this, [this, id] {
        Arrival arrival = std::move(m_visitors.extract(id).mapped().arrival);
        arrival.link->disconnect(this);
        m_onArrival(std::move(arrival));
    });
}

SocketPtr Listener::takeSocket(VisitorId id)
{
    SocketPtr socket = std::move(m_visitors.at(id).socket);
    disconnect(socket.get(), &Socket::readable, this, nullptr);
    disconnect(socket.get(), &Socket::ended, this, nullptr);
    return socket;
}

void Listener::dismiss(VisitorId id)
{
    m_visitors.erase(id);
}

void Listener::dismissOverdue()
{
    for (auto next = m_visitors.begin(); next != m_visitors.end();) {
        const auto visitor = next++;
        if (visitor->second.deadline <= m_clock.now())
            dismiss(visitor->first);
    }
    if (!m_visitors.empty())
        m_sweepTimer->startAt(m_clock.now() + sweepInterval);
}

} // namespace sudoduel
