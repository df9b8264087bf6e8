#pragma once

#include "net/link/socket.h"

#include <QSslSocket>

namespace sudoduel {

/// A socket of the operating system.
class SystemSocket final : public Socket
{
public:
    /// A name is tried at each address that it has.
    static SocketPtr dial(const Address &address);
    /// Connects to whichever of one host's addresses answers.
    static SocketPtr dial(const QList<QHostAddress> &addresses, std::uint16_t port);
    /// Takes over a connection that a server has accepted.
    static SocketPtr adopt(qintptr descriptor);
    ~SystemSocket() override;

    QByteArray peek(qint64 most) override { return m_socket->peek(most); }
    QByteArray read(qint64 most) override { return m_socket->read(most); }
    QByteArray readAll() override { return m_socket->readAll(); }
    qint64 unreadBytes() const override { return m_socket->bytesAvailable(); }
    void setReadLimit(qint64 bytes) override { m_socket->setReadBufferSize(bytes); }

    void write(const QByteArray &bytes) override { m_socket->write(bytes); }
    qint64 unsentBytes() const override;

    void startClientTls(const std::optional<LinkKey> &key) override;
    void startServerTls(const Gate &gate) override;
    Digest certificateDigest() const override;

    bool isConnected() const override { return m_socket->state() == QAbstractSocket::ConnectedState; }
    QHostAddress peerAddress() const override;
    QHostAddress localAddress() const override;

private:
    enum class Phase : std::uint8_t { Connecting, Streaming, Handshaking, Ended };

    SystemSocket();

    void use(QSslSocket *socket);
    void race(const QList<QHostAddress> &addresses, std::uint16_t port);
    void closeGently() override;
    void beginStream();
    void beginHandshake();
    void end(QAbstractSocket::SocketError error);
    Fault causeOf(QAbstractSocket::SocketError error) const;

    /// A child. While connecting it is an idle one, which the winner of the race replaces.
    QSslSocket *m_socket = nullptr;
    Phase m_phase = Phase::Connecting;
};

} // namespace sudoduel
