#pragma once

#include "core/vocabulary.h"

#include <QHostAddress>
#include <QSslSocket>
#include <QTimer>

#include <cstdint>

namespace sudoduel {

/// Finds which of a host's addresses can be reached. It dials them in order, each a moment after the one
/// before, so that an address that stays silent costs that moment and not the whole wait.
class DialRace : public QObject
{
    Q_OBJECT

public:
    /// One of the signals follows, from the event loop. Addresses after the first 16 are not tried.
    DialRace(const QList<QHostAddress> &addresses, std::uint16_t port);

    /// Otherwise a silent address is waited for as long as the system does.
    void giveUpAfter(Millis time);

signals:
    /// The socket is connected, and goes with the race unless it is given another parent.
    void won(QSslSocket *socket, const QHostAddress &address);
    /// All have failed. A refusal is named before other errors, as it shows that the host is there.
    void lost(QAbstractSocket::SocketError error);

private:
    void dialNext();
    void win(QSslSocket *socket, const QHostAddress &address);
    void lose(QAbstractSocket::SocketError error);
    void stopAllBut(const QSslSocket *winner);
    void retire(QAbstractSocket::SocketError error);

    QList<QHostAddress> m_waiting;
    std::uint16_t m_port;
    int m_running = 0;
    QAbstractSocket::SocketError m_error = QAbstractSocket::HostNotFoundError;
    QTimer m_next{this};
    QTimer m_deadline{this};
};

} // namespace sudoduel
