#include "net/link/system_socket.h"

#include "net/link/interfaces.h"
#include "net/link/tls.h"
#include "net/wire/address.h"

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QTimer>

namespace sudoduel {
namespace {

constexpr Millis lingerTime = 2s;

Fault faultWhileConnecting(QAbstractSocket::SocketError error)
{
    switch (error) {
    case QAbstractSocket::ConnectionRefusedError:
        return Fault::Refused;
    case QAbstractSocket::HostNotFoundError:
        return Fault::UnknownName;
    case QAbstractSocket::SocketTimeoutError:
        return Fault::TimedOut;
    default:
        return Fault::Unreachable;
    }
}

} // namespace

SystemSocket::SystemSocket()
{
    connect(&m_socket, &QSslSocket::readyRead, this, &Socket::readable);
    // Queued, because sockets report some errors from inside connectToHost() and write().
    connect(&m_socket, &QSslSocket::errorOccurred, this, &SystemSocket::end, Qt::QueuedConnection);
    connect(
        &m_socket, &QSslSocket::disconnected, this, [this] { end(QAbstractSocket::RemoteHostClosedError); },
        Qt::QueuedConnection);
}

SystemSocket::~SystemSocket()
{
    m_socket.disconnect(this);
}

SocketPtr SystemSocket::dial(const Address &address)
{
    auto *socket = new SystemSocket;
    // Queued, because some systems connect to their own ports from inside connectToHost().
    connect(
        &socket->m_socket, &QSslSocket::connected, socket,
        [socket] {
            socket->beginStream();
            emit socket->connected();
        },
        Qt::QueuedConnection);
    // A system's web proxy has no business with a match on the LAN.
    socket->m_socket.setProxy(QNetworkProxy::NoProxy);
    socket->m_socket.connectToHost(address.host, address.port);
    return SocketPtr(socket);
}

SocketPtr SystemSocket::adopt(qintptr descriptor)
{
    auto *socket = new SystemSocket;
    socket->m_socket.setSocketDescriptor(descriptor);
    socket->beginStream();
    return SocketPtr(socket);
}

qint64 SystemSocket::unsentBytes() const
{
    return m_socket.bytesToWrite() + m_socket.encryptedBytesToWrite();
}

void SystemSocket::startClientTls(const std::optional<LinkKey> &key)
{
    beginHandshake();
    if (key)
        usePreSharedKey(m_socket, *key);
    else
        m_socket.setPeerVerifyMode(QSslSocket::QueryPeer);
    m_socket.startClientEncryption();
}

void SystemSocket::startServerTls(const Gate &gate)
{
    beginHandshake();
    if (gate.certificate)
        m_socket.setSslConfiguration(*gate.certificate);
    else
        usePreSharedKey(m_socket, gate.key);
    m_socket.startServerEncryption();
}

Digest SystemSocket::certificateDigest() const
{
    const QSslCertificate shown = m_socket.mode() == QSslSocket::SslServerMode ? m_socket.localCertificate()
                                                                               : m_socket.peerCertificate();
    return shown.isNull() ? Digest() : digestOf(shown.toDer());
}

QHostAddress SystemSocket::peerAddress() const
{
    return unmapped(m_socket.peerAddress());
}

QHostAddress SystemSocket::localAddress() const
{
    return unmapped(m_socket.localAddress());
}

void SystemSocket::closeGently()
{
    setParent(QCoreApplication::instance());
    // The program may end before its event loop runs again.
    if (isConnected())
        m_socket.flush();
    if (!isConnected())
        return deleteLater();
    connect(&m_socket, &QSslSocket::disconnected, this, &QObject::deleteLater);
    QTimer::singleShot(lingerTime, this, &QObject::deleteLater);
    // This may run inside one of the socket's own signals, where closing it is not safe.
    QMetaObject::invokeMethod(&m_socket, &QSslSocket::disconnectFromHost, Qt::QueuedConnection);
}

void SystemSocket::beginStream()
{
    m_phase = Phase::Streaming;
    // Without this, a second small write waits some 40 ms for the first to be acknowledged.
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

void SystemSocket::beginHandshake()
{
    if (m_phase == Phase::Ended)
        return;
    m_phase = Phase::Handshaking;
    connect(
        &m_socket, &QSslSocket::encrypted, this,
        [this] {
            m_phase = Phase::Streaming;
            emit secured();
        },
        Qt::SingleShotConnection);
}

void SystemSocket::end(QAbstractSocket::SocketError error)
{
    if (m_phase == Phase::Ended)
        return;
    const Fault cause = causeOf(error);
    m_phase = Phase::Ended;
    emit ended(cause);
}

Fault SystemSocket::causeOf(QAbstractSocket::SocketError error) const
{
    if (m_phase == Phase::Connecting)
        return faultWhileConnecting(error);
    if (m_phase != Phase::Handshaking || error != QAbstractSocket::SslHandshakeFailedError)
        return Fault::Dropped;
    return m_socket.peerVerifyMode() == QSslSocket::VerifyNone ? Fault::WrongPassword : Fault::BadProof;
}

} // namespace sudoduel
