#pragma once

#include "core/puzzle/random.h"
#include "net/link/network.h"
#include "tests/simulation/machine_clock.h"
#include "tests/support/fake_clock.h"

#include <QHostAddress>
#include <QPointer>

#include <deque>
#include <map>
#include <set>
#include <vector>

namespace sudoduel::test {

class FakeNetwork;
class FakeSocket;

/// One computer on a FakeNetwork. It always reaches itself, also as 127.0.0.1.
class Machine final : public Network
{
public:
    const QHostAddress &address() const { return m_address; }

    /// For its programs, whose timers then sleep with it.
    Clock &clock() { return m_clock; }
    /// Nothing runs on it or reaches it until wake(), which is to be called at `until`.
    void sleep(Millis until);
    void wake();

    /// While offline, it is partitioned from every other machine.
    void setOnline(bool online);
    /// Dials from elsewhere that arrive meanwhile hang for ever. Nothing else is affected.
    void setFirewalled(bool firewalled) { m_firewalled = firewalled; }
    /// Without them, only a port that is asked for by its number can be opened.
    void setSparePorts(bool available) { m_hasSparePorts = available; }
    /// As when its programs are killed: its ports close and its sockets fall silent for good. Far ends
    /// get what was already written, then Dropped. What is made afterwards works.
    void crash();

    /// A host name gives UnknownName, an address that no machine has hangs, and a closed port gives
    /// Refused after a round trip.
    SocketPtr dial(const Address &address) override;
    Listening listen(const QList<QHostAddress> &addresses, std::uint16_t port,
                     const SocketHandler &onConnection) override;
    Millis now() const override;
    void post(QObject *context, std::function<void()> task) override;
    bool hasDiscovery() const override { return false; }

private:
    friend FakeNetwork;
    friend FakeSocket;

    Machine(FakeNetwork &network, const QString &ipv4);

    std::shared_ptr<SocketHandler> handlerAt(std::uint16_t port) const;

    FakeNetwork &m_network;
    QHostAddress m_address;
    MachineClock m_clock;
    bool m_online = true;
    bool m_asleep = false;
    bool m_firewalled = false;
    bool m_hasSparePorts = true;
    std::map<std::uint16_t, std::weak_ptr<SocketHandler>> m_ports;
};

/// TCP and TLS between imaginary machines, moved only by the clock. The same seed and the same calls
/// give the same events at the same times. It must outlive whatever uses its machines.
class FakeNetwork
{
public:
    struct Conditions
    {
        /// One way.
        Millis delay{};
        /// Up to this much is added to each delay. A connection keeps its order.
        Millis jitter{};
        /// The share of writes that arrive in pieces. Whole ones that are due together are joined.
        int splitPercent = 0;
    };

    FakeNetwork(FakeClock &clock, std::uint64_t seed);
    ~FakeNetwork();
    Q_DISABLE_COPY_MOVE(FakeNetwork)

    Machine &addMachine(const QString &ipv4);
    /// Applies to what is sent from now on.
    void setConditions(const Conditions &conditions) { m_conditions = conditions; }
    /// Connections and dials between the two stall with no error, and go on one delay after it heals.
    void setPartition(Machine &one, Machine &other, bool partitioned);
    /// Its connections end as Dropped at both ends, at the far one when that can be reached. Bytes in
    /// flight are cut off anywhere. Dials that have not yet arrived go on.
    void resetConnections(Machine &machine);

    /// Destroys what was given to deleteLater(), as an event loop would. Not for use inside a callback.
    static void flushDeletes();

private:
    friend Machine;
    friend FakeSocket;

    struct Task
    {
        QPointer<QObject> context;
        std::function<void()> run;
    };

    Machine *machineAt(const QHostAddress &address) const;
    bool connects(const Machine &one, const Machine &other) const;
    Millis drawArrival();
    void resumeStalled();
    void runTasks();

    FakeClock &m_clock;
    Random m_random;
    Conditions m_conditions;
    std::vector<std::unique_ptr<Machine>> m_machines;
    /// Pairs of addresses, the lower first.
    std::set<std::pair<quint32, quint32>> m_partitions;
    /// In order of making.
    std::vector<FakeSocket *> m_sockets;
    std::deque<Task> m_tasks;
    std::unique_ptr<Timer> m_taskTimer;
};

} // namespace sudoduel::test
