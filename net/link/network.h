#pragma once

#include "core/vocabulary.h"

#include <QString>

#include <tl/expected.hpp>

#include <cstdint>
#include <functional>
#include <memory>

class QHostAddress;
class QObject;

namespace sudoduel {

class Socket;
struct Address;

/// Silences a socket and closes it gently, so that it can be dropped while handling one of its signals.
struct SocketCloser
{
    void operator()(Socket *socket) const;
};

using SocketPtr = std::unique_ptr<Socket, SocketCloser>;

/// Keeps a port open for as long as it lives.
class Acceptor
{
public:
    virtual ~Acceptor() = default;

    virtual std::uint16_t port() const = 0;
};

/// The only source of sockets, so that a simulation can stand in for the system. It must outlive
/// everything that it makes.
class Network
{
public:
    using SocketHandler = std::function<void(SocketPtr)>;
    /// The error is a reason for the user.
    using Listening = tl::expected<std::unique_ptr<Acceptor>, QString>;

    virtual ~Network() = default;

    /// The socket reports the outcome later.
    virtual SocketPtr dial(const Address &address) = 0;
    /// Opens the same port at each address; 0 stands for any free one.
    virtual Listening listen(const QList<QHostAddress> &addresses, std::uint16_t port,
                             const SocketHandler &onConnection) = 0;

    /// The time by which rates are limited.
    virtual Millis now() const = 0;
    /// Runs `task` soon after the present call has returned, unless `context` is destroyed first.
    virtual void post(QObject *context, std::function<void()> task) = 0;
    /// Whether a Beacon would be heard here. If not, none is to be made.
    virtual bool hasDiscovery() const = 0;
};

/// Real TCP and TLS, on the calling thread's event loop.
Network &systemNetwork();

} // namespace sudoduel
