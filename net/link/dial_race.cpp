#include "net/link/dial_race.h"

#include <QNetworkProxy>

namespace sudoduel {
namespace {

constexpr Millis headStart = 250ms;
constexpr qsizetype mostRacers = 16;

} // namespace

DialRace::DialRace(const QList<QHostAddress> &addresses, std::uint16_t port)
    : m_waiting(addresses.mid(0, mostRacers))
    , m_port(port)
{
    m_next.setSingleShot(true);
    m_next.callOnTimeout(this, &DialRace::dialNext);
    m_next.start(0ms);
}

void DialRace::giveUpAfter(Millis time)
{
    m_deadline.callOnTimeout(this, [this] { lose(QAbstractSocket::SocketTimeoutError); });
    m_deadline.start(time);
}

void DialRace::dialNext()
{
    if (m_waiting.isEmpty()) {
        if (m_running == 0)
            lose(m_error);
        return;
    }
    const QHostAddress address = m_waiting.takeFirst();
    auto *socket = new QSslSocket(this);
    connect(socket, &QSslSocket::connected, this, [this, socket, address] { win(socket, address); });
    connect(socket, &QSslSocket::errorOccurred, this, &DialRace::retire, Qt::SingleShotConnection);
    ++m_running;
    m_next.start(headStart);
    // A system's web proxy has no business with a match on the LAN.
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(address.toString(), m_port);
}

void DialRace::win(QSslSocket *socket, const QHostAddress &address)
{
    stopAllBut(socket);
    emit won(socket, address);
}

void DialRace::lose(QAbstractSocket::SocketError error)
{
    stopAllBut(nullptr);
    emit lost(error);
}

void DialRace::stopAllBut(const QSslSocket *winner)
{
    m_next.stop();
    m_deadline.stop();
    for (QSslSocket *racer : findChildren<QSslSocket *>(Qt::FindDirectChildrenOnly)) {
        racer->disconnect(this);
        if (racer != winner)
            racer->abort();
    }
}

void DialRace::retire(QAbstractSocket::SocketError error)
{
    if (m_error != QAbstractSocket::ConnectionRefusedError)
        m_error = error;
    --m_running;
    m_next.start(0ms);
}

} // namespace sudoduel
