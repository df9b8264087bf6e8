#pragma once

#include <QTcpServer>
#include <QTcpSocket>

namespace sudoduel::test {

/// A local address at which a connection gets no answer at all, as behind a firewall. Linux drops what comes
/// while a port's queue is full.
class SilentPort
{
public:
    SilentPort(const QHostAddress &address, quint16 port)
    {
        m_server.setListenBacklogSize(0);
        if (!m_server.listen(address, port))
            qFatal("Could not listen");
        m_server.pauseAccepting();
        m_filler.connectToHost(address, port);
        if (!m_filler.waitForConnected())
            qFatal("Could not fill the queue");
    }

private:
    QTcpServer m_server;
    QTcpSocket m_filler;
};

} // namespace sudoduel::test
