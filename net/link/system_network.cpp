#include "net/link/network.h"
#include "net/link/system_socket.h"
#include "net/time/clock.h"

#include <QFile>
#include <QNetworkProxy>
#include <QProcess>
#include <QTcpServer>
#include <QTimer>

#include <vector>

namespace sudoduel {
namespace {

constexpr int backlog = 1024;
constexpr Millis acceptPause = 250ms;

/// Takes descriptors, because the sockets that QTcpServer makes cannot speak TLS.
class DescriptorServer final : public QTcpServer
{
public:
    explicit DescriptorServer(Network::SocketHandler onConnection)
        : m_onConnection(std::move(onConnection))
    {
        setProxy(QNetworkProxy::NoProxy);
        setListenBacklogSize(backlog);
        connect(this, &QTcpServer::acceptError, this, &DescriptorServer::rest);
    }

protected:
    void incomingConnection(qintptr descriptor) override
    {
        m_onConnection(SystemSocket::adopt(descriptor));
        if (hasSpareDescriptor())
            m_isStarved = false;
        else
            rest();
    }

private:
    static bool hasSpareDescriptor()
    {
        QFile probe(QProcess::nullDevice());
        return probe.open(QIODevice::ReadOnly) || probe.error() != QFile::ResourceError;
    }

    /// Out of descriptors, QTcpServer spins or stops for good, by the first error that it ever met. So it is
    /// stopped before it gets there, and started when there is one again.
    void rest()
    {
        if (!std::exchange(m_isStarved, true))
            qWarning("cannot accept connections for now: too many open files");
        setMaxPendingConnections(0);
        pauseAccepting();
        QTimer::singleShot(acceptPause, this, [this] {
            if (!hasSpareDescriptor())
                return rest();
            setMaxPendingConnections(backlog);
            resumeAccepting();
        });
    }

    Network::SocketHandler m_onConnection;
    bool m_isStarved = false;
};

using Servers = std::vector<std::unique_ptr<QTcpServer>>;

class SystemAcceptor final : public Acceptor
{
public:
    explicit SystemAcceptor(Servers servers)
        : m_servers(std::move(servers))
    {}

    std::uint16_t port() const override { return m_servers.empty() ? 0 : m_servers.front()->serverPort(); }

private:
    Servers m_servers;
};

class SystemNetwork final : public Network
{
public:
    SocketPtr dial(const Address &address) override { return SystemSocket::dial(address); }

    Listening listen(const QList<QHostAddress> &addresses, std::uint16_t port,
                     const SocketHandler &onConnection) override
    {
        Servers servers;
        for (const QHostAddress &address : addresses) {
            auto server = std::make_unique<DescriptorServer>(onConnection);
            if (server->listen(address, servers.empty() ? port : servers.front()->serverPort()))
                servers.push_back(std::move(server));
            else if (servers.empty() || server->serverError() == QAbstractSocket::AddressInUseError)
                return tl::unexpected(server->errorString());
        }
        return std::make_unique<SystemAcceptor>(std::move(servers));
    }

    Millis now() const override { return systemClock().now(); }

    void post(QObject *context, std::function<void()> task) override
    {
        QMetaObject::invokeMethod(context, std::move(task), Qt::QueuedConnection);
    }

    bool hasDiscovery() const override { return true; }
};

} // namespace

Network &systemNetwork()
{
    static SystemNetwork network;
    return network;
}

} // namespace sudoduel
