#pragma once

#include "net/link/rate_limit.h"
#include "net/time/clock.h"
#include "net/wire/limits.h"

#include <QObject>

#include <array>

class QSslSocket;

namespace sudoduel {

/// Copies bytes between two sockets, unable to read them. It deletes itself when either side
/// closes, falls silent or passes a limit.
class Relay : public QObject
{
    Q_OBJECT

public:
    /// Takes over the first socket, whose bytes wait for the second.
    Relay(Clock &clock, QSslSocket *first, QObject *parent);
    ~Relay() override;

    void complete(QSslSocket *second);

private:
    void adopt(int side, QSslSocket *socket);
    void copyFrom(int side);

    Clock &m_clock;
    std::array<QSslSocket *, 2> m_sockets{};
    RateLimit m_rate{limits::relayBytesPerSecond, limits::relayBurstBytes};
    std::unique_ptr<Timer> m_idleTimer;
};

} // namespace sudoduel
