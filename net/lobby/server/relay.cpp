#include "net/lobby/server/relay.h"

#include "net/link/socket.h"
#include "net/lobby/server/log.h"

namespace sudoduel {

Relay::Relay(Clock &clock, SocketPtr first, QObject *parent)
    : QObject(parent)
    , m_clock(clock)
    , m_idleTimer(clock.makeTimer([this] { finish(); }))
{
    adopt(0, std::move(first));
    m_idleTimer->startAt(clock.now() + limits::meetingTime);
}

void Relay::complete(SocketPtr second)
{
    adopt(1, std::move(second));
    copyFrom(0);
    copyFrom(1);
}

void Relay::adopt(int side, SocketPtr socket)
{
    socket->setReadLimit(limits::relayBurstBytes);
    connect(socket.get(), &Socket::readable, this, [this, side] { copyFrom(side); });
    connect(socket.get(), &Socket::ended, this, [this, side] {
        copyFrom(side);
        finish();
    });
    m_sockets[side] = std::move(socket);
}

void Relay::copyFrom(int side)
{
    Socket *to = m_sockets[1 - side].get();
    if (!to || !to->isConnected())
        return;
    const QByteArray bytes = m_sockets[side]->readAll();
    if (!m_rate.admits(m_clock.now(), bytes.size()) || to->unsentBytes() > limits::relayBurstBytes) {
        qCInfo(lobbyLog) << "closed a relay that passed its limit";
        return finish();
    }
    to->write(bytes);
    m_idleTimer->startAt(m_clock.now() + 2 * limits::goneAfter);
}

void Relay::finish()
{
    m_idleTimer->stop();
    for (SocketPtr &socket : m_sockets)
        socket.reset();
    deleteLater();
}

} // namespace sudoduel
