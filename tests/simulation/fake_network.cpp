#include "tests/simulation/fake_network.h"

#include "tests/simulation/fake_socket.h"

#include <QCoreApplication>

namespace sudoduel::test {
namespace {

constexpr std::uint16_t firstFreePort = 49152;

/// The machine holds the handler weakly, so the port closes with this.
class FakeAcceptor final : public Acceptor
{
public:
    FakeAcceptor(std::uint16_t port, std::shared_ptr<Network::SocketHandler> handler)
        : m_port(port)
        , m_handler(std::move(handler))
    {}

    std::uint16_t port() const override { return m_port; }

private:
    std::uint16_t m_port;
    std::shared_ptr<Network::SocketHandler> m_handler;
};

std::pair<quint32, quint32> pairOf(const Machine &one, const Machine &other)
{
    const quint32 first = one.address().toIPv4Address();
    const quint32 second = other.address().toIPv4Address();
    return {std::min(first, second), std::max(first, second)};
}

} // namespace

Machine::Machine(FakeNetwork &network, const QString &ipv4)
    : m_network(network)
    , m_address(ipv4)
    , m_clock(network.m_clock)
{}

void Machine::sleep(Millis until)
{
    m_asleep = true;
    // A program that wakes may see to its timers or to its sockets first.
    m_clock.sleepUntil(until + (m_network.m_random.chance(50) ? 0ms : 2 * (m_network.drawArrival() - now())));
}

void Machine::wake()
{
    m_asleep = false;
    m_network.resumeStalled();
}

void Machine::setOnline(bool online)
{
    m_online = online;
    m_network.resumeStalled();
}

void Machine::crash()
{
    m_ports.clear();
    for (FakeSocket *socket : m_network.m_sockets) {
        if (socket->isOn(*this))
            socket->kill();
    }
}

SocketPtr Machine::dial(const Address &address)
{
    return FakeSocket::dial(*this, address);
}

Network::Listening Machine::listen(const QList<QHostAddress> & /*addresses*/, std::uint16_t port,
                                   const SocketHandler &onConnection)
{
    if (port == 0 && !m_hasSparePorts)
        return tl::unexpected(QString("No port is free"));
    if (port == 0) {
        port = firstFreePort;
        while (handlerAt(port))
            ++port;
    }
    if (handlerAt(port))
        return tl::unexpected(QString("The address is in use"));
    auto handler = std::make_shared<SocketHandler>(onConnection);
    m_ports[port] = handler;
    return std::make_unique<FakeAcceptor>(port, std::move(handler));
}

Millis Machine::now() const
{
    return m_network.m_clock.now();
}

void Machine::post(QObject *context, std::function<void()> task)
{
    m_network.m_tasks.push_back({context, std::move(task)});
    m_network.m_taskTimer->startAt(now());
}

std::shared_ptr<Network::SocketHandler> Machine::handlerAt(std::uint16_t port) const
{
    const auto found = m_ports.find(port);
    return found == m_ports.end() ? nullptr : found->second.lock();
}

FakeNetwork::FakeNetwork(FakeClock &clock, std::uint64_t seed)
    : m_clock(clock)
    , m_random(seed)
    , m_taskTimer(clock.makeTimer([this] { runTasks(); }))
{}

FakeNetwork::~FakeNetwork()
{
    flushDeletes();
    while (!m_sockets.empty()) {
        if (!m_sockets.back()->isAbandoned())
            qFatal("A socket has outlived its FakeNetwork");
        delete m_sockets.back();
    }
}

Machine &FakeNetwork::addMachine(const QString &ipv4)
{
    m_machines.push_back(std::unique_ptr<Machine>(new Machine(*this, ipv4)));
    return *m_machines.back();
}

void FakeNetwork::setPartition(Machine &one, Machine &other, bool partitioned)
{
    if (partitioned)
        m_partitions.insert(pairOf(one, other));
    else
        m_partitions.erase(pairOf(one, other));
    resumeStalled();
}

void FakeNetwork::resetConnections(Machine &machine)
{
    for (FakeSocket *socket : m_sockets)
        socket->resetBy(machine);
}

void FakeNetwork::flushDeletes()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

Machine *FakeNetwork::machineAt(const QHostAddress &address) const
{
    const auto found = std::ranges::find(m_machines, address, &Machine::address);
    return found == m_machines.end() ? nullptr : found->get();
}

bool FakeNetwork::connects(const Machine &one, const Machine &other) const
{
    if (one.m_asleep || other.m_asleep)
        return false;
    if (&one == &other)
        return true;
    return one.m_online && other.m_online
           && (m_partitions.empty() || !m_partitions.contains(pairOf(one, other)));
}

Millis FakeNetwork::drawArrival()
{
    const Millis jitter{m_random.between(0, static_cast<int>(m_conditions.jitter.count()))};
    return m_clock.now() + m_conditions.delay + jitter;
}

void FakeNetwork::resumeStalled()
{
    for (FakeSocket *socket : m_sockets)
        socket->resume();
}

void FakeNetwork::runTasks()
{
    while (!m_tasks.empty()) {
        const Task task = std::move(m_tasks.front());
        m_tasks.pop_front();
        if (task.context)
            task.run();
    }
}

} // namespace sudoduel::test
