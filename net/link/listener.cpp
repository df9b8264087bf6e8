#include "net/link/listener.h"

#include "net/link/tcp_link.h"
#include "net/link/tls.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QTcpServer>

namespace sudoduel {
namespace {

constexpr Millis sweepInterval = 1s;
constexpr int backlog = 1024;

/// Hands out descriptors, because the sockets that QTcpServer makes cannot speak TLS.
class DescriptorServer final : public QTcpServer
{
public:
    explicit DescriptorServer(std::function<void(qintptr)> onConnection)
        : m_onConnection(std::move(onConnection))
    {
        setProxy(QNetworkProxy::NoProxy);
        setListenBacklogSize(backlog);
    }

protected:
    void incomingConnection(qintptr descriptor) override { m_onConnection(descriptor); }

private:
    std::function<void(qintptr)> m_onConnection;
};

} // namespace

Listener::Listener(Clock &clock, Policy policy, ArrivalHandler onArrival)
    : m_clock(clock)
    , m_policy(std::move(policy))
    , m_onArrival(std::move(onArrival))
    , m_sweepTimer(clock.makeTimer([this] { dismissOverdue(); }))
{}

Listener::~Listener()
{
    while (!m_visitors.empty())
        dismiss(m_visitors.begin()->first);
}

tl::expected<std::uint16_t, QString> Listener::listen(const Interfaces &interfaces, PortRange ports)
{
    const QList<QHostAddress> addresses =
        interfaces.isConfined() ? interfaces.addresses() : QList{QHostAddress(QHostAddress::Any)};
    if (addresses.isEmpty())
        return tl::unexpected(
            tr("The network interface %1 is down or has no address.").arg(interfaces.name()));
    std::optional<QString> error;
    for (int candidate = ports.first; candidate <= ports.last; ++candidate) {
        error = listenOn(addresses, static_cast<std::uint16_t>(candidate));
        if (!error)
            return port();
    }
    const QString range = ports.first == ports.last ? QString::number(ports.first)
                                                    : tr("%1 to %2").arg(ports.first).arg(ports.last);
    return tl::unexpected(tr("Cannot listen on port %1: %2. Close what uses it, or choose another port.")
                              .arg(range, error.value_or(QString())));
}

std::optional<QString> Listener::listenOn(const QList<QHostAddress> &addresses, std::uint16_t port)
{
    m_servers.clear();
    for (const QHostAddress &address : addresses) {
        auto server = std::make_unique<DescriptorServer>([this](qintptr descriptor) { accept(descriptor); });
        if (server->listen(address, m_servers.empty() ? port : m_servers.front()->serverPort())) {
            m_servers.push_back(std::move(server));
        } else if (m_servers.empty() || server->serverError() == QAbstractSocket::AddressInUseError) {
            m_servers.clear();
            return server->errorString();
        }
    }
    return std::nullopt;
}

std::uint16_t Listener::port() const
{
    return m_servers.empty() ? 0 : m_servers.front()->serverPort();
}

void Listener::expect(const Ticket &ticket, const Lock &lock, limits::Traffic traffic)
{
    m_passes[ticket] = {lock, traffic};
    std::vector<QSslSocket *> waiting;
    for (const auto &[socket, visitor] : m_visitors) {
        if (!visitor.arrival.link && visitor.arrival.ticket == ticket)
            waiting.push_back(socket);
    }
    for (QSslSocket *socket : waiting)
        examine(socket);
}

void Listener::forget(const Ticket &ticket)
{
    m_passes.erase(ticket);
}

void Listener::accept(qintptr descriptor)
{
    auto *socket = new QSslSocket(this);
    socket->setSocketDescriptor(descriptor);
    socket->setReadBufferSize(Preamble::size);
    const QHostAddress from = unmapped(socket->peerAddress());
    if (m_connectionCounts.value(from) >= m_policy.connectionsPerAddress) {
        socket->write(Preamble{m_policy.lock.service, TlsKind::TooBusy}.toBytes());
        return closeGently(socket);
    }
    ++m_connectionCounts[from];
    connect(socket, &QObject::destroyed, this, [this, from] {
        if (--m_connectionCounts[from] == 0)
            m_connectionCounts.remove(from);
    });

    if (m_visitors.empty())
        m_sweepTimer->startAt(m_clock.now() + sweepInterval);
    m_visitors[socket] = {m_clock.now() + limits::greetingTime,
                          {nullptr, from, unmapped(socket->localAddress()), {}}};
    connect(socket, &QSslSocket::readyRead, this, [this, socket] { examine(socket); });
    connect(socket, &QSslSocket::disconnected, this, [this, socket] { dismiss(socket); });
}

void Listener::examine(QSslSocket *socket)
{
    const QByteArray bytes = socket->peek(Preamble::size);
    if (!Preamble::canStartWith(bytes))
        return dismiss(socket);
    const std::optional<Preamble> preamble = Preamble::fromBytes(bytes);
    if (!preamble)
        return;

    const Ticket ticket{preamble->token};
    if (preamble->service == Service::Relay && m_onRelay) {
        m_visitors.erase(socket);
        stopWatching(socket);
        socket->skip(Preamble::size);
        return m_onRelay(socket, ticket);
    }
    if (ticket == Ticket{})
        return m_policy.passesOnly ? dismiss(socket) : shakeHands(socket, m_policy.lock, m_policy.traffic);
    m_visitors.at(socket).arrival.ticket = ticket;
    if (const auto pass = m_passes.find(ticket); pass != m_passes.end())
        shakeHands(socket, pass->second.first, pass->second.second);
}

void Listener::shakeHands(QSslSocket *socket, const Lock &lock, limits::Traffic traffic)
{
    stopWatching(socket);
    LinkPtr &link = m_visitors.at(socket).arrival.link;
    link = TcpLink::answer(socket, lock, traffic);
    connect(link.get(), &Link::closed, this, [this, socket] { dismiss(socket); });
    connect(link.get(), &Link::opened, this, [this, socket] {
        Arrival arrival = std::move(m_visitors.extract(socket).mapped().arrival);
        arrival.link->disconnect(this);
        m_onArrival(std::move(arrival));
    });
}

void Listener::stopWatching(QSslSocket *socket)
{
    disconnect(socket, &QSslSocket::readyRead, this, nullptr);
    disconnect(socket, &QSslSocket::disconnected, this, nullptr);
}

void Listener::dismiss(QSslSocket *socket)
{
    const auto visitor = m_visitors.extract(socket);
    if (visitor && !visitor.mapped().arrival.link) {
        stopWatching(socket);
        closeGently(socket);
    }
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
