#include "net/link/tcp_link.h"

#include "net/link/socket.h"
#include "net/wire/codec.h"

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

} // namespace

TcpLink::TcpLink(Network &network, SocketPtr socket, Role role, limits::Traffic traffic, Route route)
    : m_network(network)
    , m_socket(std::move(socket))
    , m_role(std::move(role))
    , m_traffic(traffic)
    , m_route(route)
    , m_framer(traffic.frameBytes)
    , m_rate(traffic.framesPerSecond, traffic.frameBurst)
{
    m_socket->setReadLimit(readBufferBytes);
    connect(m_socket.get(), &Socket::readable, this, &TcpLink::read);
    connect(m_socket.get(), &Socket::secured, this, &TcpLink::startFrames, Qt::SingleShotConnection);
    connect(m_socket.get(), &Socket::ended, this, &TcpLink::handleEnd);
}

LinkPtr TcpLink::dial(const Address &address, const Credentials &credentials, limits::Traffic traffic,
                      Network &network)
{
    auto *link = new TcpLink(network, network.dial(address), credentials, traffic, Route::Direct);
    connect(link->m_socket.get(), &Socket::connected, link, &TcpLink::begin);
    return LinkPtr(link);
}

LinkPtr TcpLink::dialRelay(const Address &relay, const Ticket &ticket, const Role &role,
                           limits::Traffic traffic, Network &network)
{
    auto *link = new TcpLink(network, network.dial(relay), role, traffic, Route::Relayed);
    connect(link->m_socket.get(), &Socket::connected, link, [link, ticket] {
        link->m_socket->write(Preamble{Service::Relay, TlsKind::OpenKey, ticket.data}.toBytes());
        link->begin();
    });
    return LinkPtr(link);
}

LinkPtr TcpLink::answer(SocketPtr socket, const Gate &gate, limits::Traffic traffic, Network &network)
{
    auto *link = new TcpLink(network, std::move(socket), gate, traffic, Route::Direct);
    link->begin();
    network.post(link, [link] { link->read(); });
    return LinkPtr(link);
}

const Dialect &TcpLink::offered() const
{
    return std::visit([](const auto &role) -> const Dialect & { return role.dialect; }, m_role);
}

void TcpLink::begin()
{
    m_state = State::AwaitingPreamble;
    if (const auto *credentials = std::get_if<Credentials>(&m_role)) {
        const Ticket ticket = credentials->admission ? credentials->admission->ticket : Ticket{};
        m_socket->write(
            Preamble{credentials->service, TlsKind::OpenKey, ticket.data, oldestProtocol, offered().version}
                .toBytes());
    }
}

void TcpLink::send(const QByteArray &payload)
{
    if (m_state <= State::Handshaking)
        m_sentEarly += framed(payload);
    if (!carriesFrames())
        return;
    if (m_socket->unsentBytes() <= m_traffic.unsentBytes)
        m_socket->write(framed(payload));
    else
        m_network.post(this, [this] { fail({Fault::NotReading}); });
}

void TcpLink::close(Fault reason)
{
    if (m_state == State::Closed)
        return;
    // The other side may be using it already, and must not take a link that was given up for a goodbye.
    if (m_state == State::AwaitingFeatures && reason == Fault::Closed)
        reason = Fault::Dropped;
    if (carriesFrames() && m_socket->isConnected())
        m_socket->write(framed(farewell(reason)));
    m_state = State::Closed;
    m_socket.reset();
}

void TcpLink::limitTo(limits::Traffic traffic)
{
    m_traffic = traffic;
    m_rate = RateLimit(traffic.framesPerSecond, traffic.frameBurst);
}

QHostAddress TcpLink::peerAddress() const
{
    return m_state == State::Open ? m_socket->peerAddress() : QHostAddress();
}

QHostAddress TcpLink::localAddress() const
{
    return m_state == State::Open ? m_socket->localAddress() : QHostAddress();
}

Digest TcpLink::certificateDigest() const
{
    return m_state == State::Open ? m_socket->certificateDigest() : Digest();
}

void TcpLink::read()
{
    if (m_state == State::AwaitingPreamble)
        readPreamble();
    else if (carriesFrames())
        readFrames();
}

void TcpLink::readPreamble()
{
    if (!Preamble::canStartWith(m_socket->peek(Preamble::size)))
        return fail({Fault::NotSudoDuel});
    if (m_socket->unreadBytes() < Preamble::size)
        return;
    const Preamble theirs = *Preamble::fromBytes(m_socket->read(Preamble::size));

    std::optional<Fault> conflict =
        theirs.conflictWith(std::visit([](const auto &role) { return role.service; }, m_role));
    // The answer goes out even so: it tells the other side which of us must update.
    if (const auto *gate = std::get_if<Gate>(&m_role))
        m_socket->write(
            Preamble{gate->service, gate->kind, gate->salt.data, oldestProtocol, offered().version}
                .toBytes());
    else if (!conflict)
        conflict = std::get<Credentials>(m_role).conflictWith(theirs.tls);
    // Whatever is waiting now was sent in the clear, and must not pass for a message.
    if (!conflict && m_socket->unreadBytes() > 0)
        conflict = Fault::Malformed;
    if (conflict)
        return fail({*conflict});
    m_agreed.version = std::min(offered().version, theirs.newest);
    startTls(theirs);
}

void TcpLink::startTls(const Preamble &theirs)
{
    m_state = State::Handshaking;
    if (const auto *gate = std::get_if<Gate>(&m_role))
        return m_socket->startServerTls(*gate);
    // A lobby's pinned key vouches for its certificate at sign-in, so no authority has to.
    if (theirs.tls == TlsKind::Certificate)
        return m_socket->startClientTls(std::nullopt);
    m_socket->startClientTls(std::get<Credentials>(m_role).keyFor({theirs.token}));
}

void TcpLink::startFrames()
{
    m_state = State::AwaitingFeatures;
    const bool listsFeatures = m_agreed.version >= protocolWithFeatures;
    if (listsFeatures)
        m_sentEarly.prepend(framed(wire::write(offered().features).toCbor()));
    if (!m_sentEarly.isEmpty())
        m_socket->write(std::exchange(m_sentEarly, {}));
    if (!listsFeatures)
        open();
    read();
}

void TcpLink::readFeatures(const QByteArray &payload)
{
    const std::optional<Features> theirs = wire::decode<Features>(payload);
    if (!theirs)
        return fail({Fault::Malformed});
    m_agreed.features = offered().features.sharedWith(*theirs);
    open();
}

void TcpLink::open()
{
    m_state = State::Open;
    emit opened();
}

void TcpLink::readFrames()
{
    m_framer.feed(m_socket->readAll());
    while (carriesFrames()) {
        const std::optional<QByteArray> payload = m_framer.next();
        if (m_framer.isOverLimit())
            return fail({Fault::FrameTooLarge});
        if (!payload)
            return;
        if (const std::optional<Fault> reason = faultInFarewell(*payload))
            return fail({*reason, true});
        if (!m_rate.admits(m_network.now(), 1 + payload->size() / limits::bytesPerCountedFrame))
            return fail({Fault::TooFast});
        if (m_state == State::AwaitingFeatures)
            readFeatures(*payload);
        else
            emit received(*payload);
    }
}

void TcpLink::handleEnd(Fault cause)
{
    // A farewell may be waiting behind the end.
    read();
    fail({cause});
}

void TcpLink::fail(Closure closure)
{
    if (m_state == State::Closed)
        return;
    close(closure.byOtherSide ? Fault::Closed : closure.fault);
    emit closed(closure);
}

} // namespace sudoduel
