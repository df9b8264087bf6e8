#include "net/lobby/server/relay.h"

#include "net/link/tls.h"
#include "net/lobby/server/log.h"

#include <QSslSocket>

namespace sudoduel {

Relay::Relay(Clock &clock, QSslSocket *first, QObject *parent)
    : QObject(parent)
    , m_clock(clock)
    , m_idleTimer(clock.makeTimer([this] { deleteLater(); }))
{
    adopt(0, first);
    m_idleTimer->startAt(clock.now() + limits::meetingTime);
}

Relay::~Relay()
{
    for (QSslSocket *socket : m_sockets) {
        if (!socket)
            continue;
        socket->disconnect(this);
        closeGently(socket);
    }
}

void Relay::complete(QSslSocket *second)
{
    adopt(1, second);
    copyFrom(0);
    copyFrom(1);
}

void Relay::adopt(int side, QSslSocket *socket)
{
    m_sockets[side] = socket;
    socket->setParent(this);
    socket->setReadBufferSize(limits::relayBurstBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QSslSocket::readyRead, this, [this, side] { copyFrom(side); });
    connect(socket, &QSslSocket::disconnected, this, [this, side] {
        copyFrom(side);
        deleteLater();
    });
}

void Relay::copyFrom(int side)
{
    QSslSocket *to = m_sockets[1 - side];
    if (!to || to->state() != QAbstractSocket::ConnectedState)
        return;
    const QByteArray bytes = m_sockets[side]->readAll();
    if (!m_rate.admits(m_clock.now(), bytes.size()) || to->bytesToWrite() > limits::relayBurstBytes) {
        qCInfo(lobbyLog) << "closed a relay that passed its limit";
        return deleteLater();
    }
    to->write(bytes);
    m_idleTimer->startAt(m_clock.now() + 2 * limits::goneAfter);
}

} // namespace sudoduel
