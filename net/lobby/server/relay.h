#pragma once

#include "net/link/network.h"
#include "net/link/rate_limit.h"
#include "net/time/clock.h"
#include "net/wire/limits.h"

#include <QObject>

#include <array>

namespace sudoduel {

/// Copies bytes between two sockets, unable to read them. It closes both and deletes itself when
/// either side closes, falls silent or passes a limit.
class Relay : public QObject
{
    Q_OBJECT

public:
    /// Takes over the first socket, whose bytes wait for the second.
    Relay(Clock &clock, SocketPtr first, QObject *parent);

    /// Whether it has closed, and only waits to be deleted.
    bool isOver() const { return !m_sockets[0]; }
    void complete(SocketPtr second);

private:
    void adopt(int side, SocketPtr socket);
    void copyFrom(int side);
    void finish();

    Clock &m_clock;
    std::array<SocketPtr, 2> m_sockets;
    RateLimit m_rate{limits::relayBytesPerSecond, limits::relayBurstBytes};
    std::unique_ptr<Timer> m_idleTimer;
};

} // namespace sudoduel
