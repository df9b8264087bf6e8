#include "net/link/tcp_link.h"

#include "net/link/tls.h"
#include "net/time/clock.h"

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslSocket>

namespace sudoduel {
namespace {

constexpr int readBufferBytes = 64 * 1024;

/// A farewell is one CBOR byte string, which no message is, holding the fault's number.
constexpr char farewellMark = 0x41;

QByteArray farewell(Fault fault)
{
    return QByteArray(1, farewellMark).append(static_cast<char>(fault));
}

std::optional<Fault> faultInFarewell(const QByteArray &payload)
{
    if (payload.size() != 2 || payload[0] != farewellMark)
        return std::nullopt;
    const auto fault = static_cast<Fault>(payload[1]);
    return fault <= lastFault ? fault : Fault::Closed;
}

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

TcpLink::TcpLink(QSslSocket *socket, Role role, limits::Traffic traffic, Route route)
    : m_socket(socket)
    , m_role(std::move(role))
    , m_traffic(traffic)
    , m_route(route)
    , m_framer(traffic.frameBytes)
    , m_rate(traffic.framesPerSecond, traffic.frameBurst)
{
    m_socket->setParent(this);
    m_socket->setReadBufferSize(readBufferBytes);
    connect(m_socket, &QSslSocket::readyRead, this, &TcpLink::read);
    connect(m_socket, &QSslSocket::encrypted, this, &TcpLink::open);
    // Queued, because sockets report some errors from inside connectToHost() and write().
    connect(m_socket, &QSslSocket::errorOccurred, this, &TcpLink::handleError, Qt::QueuedConnection);
    connect(
        m_socket, &QSslSocket::disconnected, this,
        [this] { handleError(QAbstractSocket::RemoteHostClosedError); }, Qt::QueuedConnection);
}

LinkPtr TcpLink::dial(const Address &address, const Credentials &credentials, limits::Traffic traffic)
{
    auto *link = new TcpLink(new QSslSocket, credentials, traffic, Route::Direct);
    link->connectTo(address, {});
    return LinkPtr(link);
}

LinkPtr TcpLink::dialRelay(const Address &relay, const Ticket &ticket, const Role &role,
                           limits::Traffic traffic)
{
    auto *link = new TcpLink(new QSslSocket, role, traffic, Route::Relayed);
    link->connectTo(relay, Preamble{Service::Relay, TlsKind::OpenKey, ticket.data}.toBytes());
    return LinkPtr(link);
}

LinkPtr TcpLink::answer(QSslSocket *socket, const Lock &lock, limits::Traffic traffic)
{
    auto *link = new TcpLink(socket, lock, traffic, Route::Direct);
    link->begin();
    QMetaObject::invokeMethod(link, &TcpLink::read, Qt::QueuedConnection);
    return LinkPtr(link);
}

void TcpLink::connectTo(const Address &address, const QByteArray &lead)
{
    connect(m_socket, &QSslSocket::connected, this, [this, lead] {
        m_socket->write(lead);
        begin();
    });
    // A system's web proxy has no business with a match on the LAN.
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->connectToHost(address.host, address.port);
}

void TcpLink::begin()
{
    m_state = State::AwaitingPreamble;
    // Without this, a second small write waits some 40 ms for the first to be acknowledged.
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (const auto *credentials = std::get_if<Credentials>(&m_role)) {
        const Ticket ticket = credentials->pass ? credentials->pass->ticket : Ticket{};
        m_socket->write(Preamble{credentials->service, TlsKind::OpenKey, ticket.data}.toBytes());
    }
}

void TcpLink::send(const QByteArray &payload)
{
    if (m_state < State::Open)
        m_sentEarly += framed(payload);
    if (m_state != State::Open)
        return;
    if (m_socket->bytesToWrite() + m_socket->encryptedBytesToWrite() <= m_traffic.unsentBytes)
        m_socket->write(framed(payload));
    else
        QMetaObject::invokeMethod(this, [this] { fail({Fault::NotReading}); }, Qt::QueuedConnection);
}

void TcpLink::close(Fault reason)
{
    if (m_state == State::Closed)
        return;
    if (m_state == State::Open && m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->write(framed(farewell(reason)));
    m_state = State::Closed;
    m_socket->disconnect(this);
    closeGently(std::exchange(m_socket, nullptr));
}

Digest TcpLink::certificateDigest() const
{
    if (m_state != State::Open)
        return {};
    const QSslCertificate shown =
        std::holds_alternative<Lock>(m_role) ? m_socket->localCertificate() : m_socket->peerCertificate();
    return shown.isNull() ? Digest() : digestOf(shown.toDer());
}

void TcpLink::read()
{
    if (m_state == State::AwaitingPreamble)
        readPreamble();
    else if (m_state == State::Open)
        readFrames();
}

void TcpLink::readPreamble()
{
    if (!Preamble::canStartWith(m_socket->peek(Preamble::size)))
        return fail({Fault::NotSudoDuel});
    if (m_socket->bytesAvailable() < Preamble::size)
        return;
    const Preamble theirs = *Preamble::fromBytes(m_socket->read(Preamble::size));

    std::optional<Fault> conflict =
        theirs.conflictWith(std::visit([](const auto &role) { return role.service; }, m_role));
    // The answer goes out even so: it tells the other side which of us must update.
    if (const auto *lock = std::get_if<Lock>(&m_role))
        m_socket->write(Preamble{lock->service, lock->kind, lock->salt.data}.toBytes());
    else if (!conflict)
        conflict = std::get<Credentials>(m_role).conflictWith(theirs.tls);
    // Whatever is waiting now was sent in the clear, and must not pass for a message.
    if (!conflict && m_socket->bytesAvailable() > 0)
        conflict = Fault::Malformed;
    if (conflict)
        return fail({*conflict});
    startTls(theirs);
}

void TcpLink::startTls(const Preamble &theirs)
{
    m_state = State::Handshaking;
    if (const auto *lock = std::get_if<Lock>(&m_role)) {
        if (lock->certificate)
            m_socket->setSslConfiguration(*lock->certificate);
        else
            usePreSharedKey(*m_socket, lock->key);
        m_socket->startServerEncryption();
        return;
    }
    // A lobby's pinned key vouches for its certificate at sign-in, so no authority has to.
    if (theirs.tls == TlsKind::Certificate)
        m_socket->setPeerVerifyMode(QSslSocket::QueryPeer);
    else
        usePreSharedKey(*m_socket, std::get<Credentials>(m_role).keyFor({theirs.token}));
    m_socket->startClientEncryption();
}

void TcpLink::open()
{
    m_state = State::Open;
    if (!m_sentEarly.isEmpty())
        m_socket->write(std::exchange(m_sentEarly, {}));
    emit opened();
    read();
}

void TcpLink::readFrames()
{
    m_framer.feed(m_socket->readAll());
    while (m_state == State::Open) {
        const std::optional<QByteArray> payload = m_framer.next();
        if (m_framer.isOverLimit())
            return fail({Fault::FrameTooLarge});
        if (!payload)
            return;
        if (const std::optional<Fault> reason = faultInFarewell(*payload))
            return fail({*reason, true});
        if (!m_rate.admits(systemClock().now(), 1 + payload->size() / limits::bytesPerCountedFrame))
            return fail({Fault::TooFast});
        emit received(*payload);
    }
}

void TcpLink::handleError(QAbstractSocket::SocketError error)
{
    // A farewell may be waiting behind the error.
    read();
    if (m_state == State::Connecting)
        return fail({faultWhileConnecting(error)});
    if (m_state != State::Handshaking || error != QAbstractSocket::SslHandshakeFailedError)
        return fail({Fault::Dropped});
    fail({m_socket->peerVerifyMode() == QSslSocket::VerifyNone ? Fault::WrongPassword : Fault::BadProof});
}

void TcpLink::fail(Closure closure)
{
    if (m_state == State::Closed)
        return;
    close(closure.byOtherSide ? Fault::Closed : closure.fault);
    emit closed(closure);
}

} // namespace sudoduel
