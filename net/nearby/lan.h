#pragma once

#include "net/link/interfaces.h"
#include "net/wire/limits.h"

#include <functional>
#include <memory>
#include <tuple>
#include <vector>

namespace sudoduel {

/// An IPv4 address and a UDP port.
struct Endpoint
{
    std::uint32_t host = 0;
    std::uint16_t port = 0;

    QHostAddress address() const { return QHostAddress(host); }

    static auto fields(auto &self) { return std::tie(self.host, self.port); }
    auto operator<=>(const Endpoint &) const = default;
};

/// The two ends between which datagrams pass.
struct Path
{
    Endpoint ours;
    Endpoint theirs;

    bool operator==(const Path &) const = default;
};

/// Datagrams to and from the local networks, so that a simulation can stand in for them. Any may be lost,
/// doubled or overtaken. The handler is never called from inside a call.
class Lan
{
public:
    using Handler = std::function<void(const QByteArray &datagram, const Path &path)>;

    virtual ~Lan() = default;

    /// Looks afresh, and gives this program's endpoint on each network. No other program shares one.
    virtual std::vector<Endpoint> endpoints() = 0;
    /// To every game on that endpoint's network, this one included.
    virtual void broadcast(const QByteArray &datagram, Endpoint ours) = 0;
    virtual void send(const QByteArray &datagram, const Path &path) = 0;
    virtual void setHandler(Handler handler) = 0;
};

/// Real UDP. Any number can share a machine and the `port` of the broadcasts.
std::unique_ptr<Lan> openSystemLan(const Interfaces &interfaces, std::uint16_t port = limits::discoveryPort);

} // namespace sudoduel
