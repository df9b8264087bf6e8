#pragma once

#include "net/link/interfaces.h"
#include "net/link/link.h"
#include "net/link/network.h"
#include "net/time/clock.h"
#include "net/wire/credentials.h"
#include "net/wire/limits.h"

#include <QHash>

#include <tl/expected.hpp>

#include <functional>
#include <map>

namespace sudoduel {

/// Ports to try in order. Port 0 lets the system choose.
struct PortRange
{
    std::uint16_t first = limits::firstGamePort;
    std::uint16_t last = limits::lastGamePort;
};

/// A link that has finished its handshake.
struct Arrival
{
    LinkPtr link;
    QHostAddress from;
    /// The address of ours that they reached.
    QHostAddress at;
    /// Set if they came with an admission.
    std::optional<Ticket> ticket;
};

/// Accepts connections and sees each through its handshake, within the limits on time and number.
class Listener : public QObject
{
    Q_OBJECT

public:
    struct Policy
    {
        Gate gate;
        limits::Traffic traffic = limits::fromGuest;
        int connectionsPerAddress = limits::gameConnectionsPerAddress;
        /// Turns away whoever brings no admission.
        bool admissionsOnly = false;
    };

    using ArrivalHandler = std::function<void(Arrival)>;
    /// Is given the socket, with its preamble read.
    using RelayHandler = std::function<void(SocketPtr, const Ticket &)>;

    Listener(Clock &clock, Policy policy, ArrivalHandler onArrival, Network &network = systemNetwork());
    ~Listener() override;

    /// Gives the port, or a message for the user.
    tl::expected<std::uint16_t, QString> listen(const Interfaces &interfaces, PortRange ports);
    std::uint16_t port() const;
    const Gate &gate() const { return m_policy.gate; }

    /// Admits the holder of an admission. One who comes before this is called is kept waiting for it.
    void expect(const Ticket &ticket, const Gate &gate, limits::Traffic traffic);
    void forget(const Ticket &ticket);
    void setRelayHandler(RelayHandler onRelay) { m_onRelay = std::move(onRelay); }

private:
    /// Counts up, so that visitors are dealt with in order of coming.
    enum class VisitorId : std::uint64_t {};

    struct Visitor
    {
        Millis deadline{};
        /// Passes to the arrival's link when the handshake begins.
        SocketPtr socket;
        Arrival arrival;
    };

    void accept(SocketPtr socket);
    void examine(VisitorId id);
    void shakeHands(VisitorId id, const Gate &gate, limits::Traffic traffic);
    SocketPtr takeSocket(VisitorId id);
    void dismiss(VisitorId id);
    void dismissOverdue();

    Clock &m_clock;
    Network &m_network;
    Policy m_policy;
    ArrivalHandler m_onArrival;
    RelayHandler m_onRelay;
    std::unique_ptr<Acceptor> m_acceptor;
    std::map<VisitorId, Visitor> m_visitors;
    std::uint64_t m_accepted = 0;
    std::map<Ticket, std::pair<Gate, limits::Traffic>> m_admissions;
    QHash<QHostAddress, int> m_connectionCounts;
    std::unique_ptr<Timer> m_sweepTimer;
};

} // namespace sudoduel
