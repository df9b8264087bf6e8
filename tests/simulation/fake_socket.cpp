#include "tests/simulation/fake_socket.h"

#include "net/wire/address.h"

#include <QSslCertificate>
#include <QSslConfiguration>

namespace sudoduel::test {
namespace {

/// What a system takes off a writer's hands, though the other side has not received it.
constexpr qint64 systemBufferBytes = qint64{64} * 1024;

/// A split write is sometimes cut into single bytes, if it is short enough for that to be quick.
constexpr int tricklePercent = 25;
constexpr int longestTrickle = 64;

/// The client sends its key. The server answers with yes or no, and the digest of its certificate.
constexpr qint64 helloSize = sizeof(LinkKey);
constexpr qint64 verdictSize = 1 + sizeof(Digest);
constexpr char yes = 'Y';
constexpr char no = 'N';

} // namespace

FakeSocket::FakeSocket(Machine &local, Machine *remote, Phase phase)
    : m_network(local.m_network)
    , m_local(local)
    , m_remote(remote)
    , m_phase(phase)
    , m_timer(m_network.m_clock.makeTimer([this] { wake(); }))
{
    m_network.m_sockets.push_back(this);
}

FakeSocket::~FakeSocket()
{
    std::erase(m_network.m_sockets, this);
}

SocketPtr FakeSocket::dial(Machine &from, const Address &address)
{
    const QHostAddress host(address.host);
    Machine *to = host.isLoopback() ? &from : from.m_network.machineAt(host);
    auto *socket = new FakeSocket(from, to, Phase::Dialling);
    socket->m_dialledPort = address.port;
    if (to)
        socket->expect({Kind::Knock, from.m_network.drawArrival()});
    else if (host.isNull())
        socket->expect({Kind::Abort, from.now(), {}, Fault::UnknownName});
    return SocketPtr(socket);
}

QByteArray FakeSocket::read(qint64 most)
{
    QByteArray bytes = m_unread.left(most);
    m_unread.remove(0, bytes.size());
    return bytes;
}

void FakeSocket::write(const QByteArray &bytes)
{
    if (!m_peer || bytes.isEmpty())
        return;
    Random &random = m_network.m_random;
    if (!random.chance(m_network.m_conditions.splitPercent))
        return m_peer->expect({Kind::Whole, m_network.drawArrival(), bytes});
    const int total = static_cast<int>(bytes.size());
    const bool trickle = total <= longestTrickle && random.chance(tricklePercent);
    for (int sent = 0; sent < total;) {
        const int size = trickle ? 1 : random.between(1, total - sent);
        m_peer->expect({Kind::Piece, m_network.drawArrival(), bytes.mid(sent, size)});
        sent += size;
    }
}

qint64 FakeSocket::unsentBytes() const
{
    return m_peer ? std::max<qint64>(0, m_peer->m_inboxBytes - systemBufferBytes) : 0;
}

void FakeSocket::startClientTls(const std::optional<LinkKey> &key)
{
    if (m_phase != Phase::Streaming)
        return;
    m_phase = Phase::AwaitingVerdict;
    m_key = key.value_or(LinkKey());
    write(m_key.toByteArray());
}

void FakeSocket::startServerTls(const Gate &gate)
{
    if (m_phase != Phase::Streaming)
        return;
    m_phase = Phase::AwaitingHello;
    if (gate.certificate)
        m_certificate = digestOf(gate.certificate->localCertificate().toDer());
    else
        m_key = gate.key;
}

void FakeSocket::kill()
{
    if (m_phase >= Phase::Ended)
        return;
    m_phase = Phase::Ended;
    clearInbox();
    if (FakeSocket *peer = std::exchange(m_peer, nullptr)) {
        peer->m_peer = nullptr;
        peer->expect({Kind::End, m_network.drawArrival()});
    }
}

void FakeSocket::resetBy(const Machine &machine)
{
    if (!m_accepted || m_phase >= Phase::Ended || (!isOn(machine) && m_remote != &machine))
        return;
    // The peer, if it lives, is reset in the same sweep.
    m_peer = nullptr;
    const Packet next = m_inbox.empty() ? Packet() : m_inbox.front();
    clearInbox();
    if (isOn(machine))
        return expect({Kind::Abort, m_local.now()});
    if (const int kept = m_network.m_random.between(0, static_cast<int>(next.bytes.size())); kept > 0)
        expect({Kind::Piece, next.due, next.bytes.left(kept)});
    expect({Kind::End, m_network.drawArrival()});
}

void FakeSocket::resume()
{
    if (!m_stalled || !m_network.connects(m_local, *m_remote))
        return;
    m_stalled = false;
    m_timer->startAt(std::max(m_inbox.front().due, m_network.drawArrival()));
}

void FakeSocket::closeGently()
{
    kill();
    m_phase = Phase::Abandoned;
    m_timer->startAt(m_local.now());
}

void FakeSocket::expect(Packet packet)
{
    if (m_inbox.empty())
        m_timer->startAt(packet.due);
    m_inboxBytes += packet.bytes.size();
    m_inbox.push_back(std::move(packet));
}

void FakeSocket::clearInbox()
{
    m_inbox.clear();
    m_inboxBytes = 0;
    m_stalled = false;
    m_timer->stop();
}

FakeSocket::Packet FakeSocket::takePacket()
{
    Packet packet = std::move(m_inbox.front());
    m_inbox.pop_front();
    const auto nextJoins = [&] {
        return !m_inbox.empty() && m_inbox.front().kind == Kind::Whole
               && m_inbox.front().due <= m_local.now();
    };
    for (; !packet.bytes.isEmpty() && nextJoins(); m_inbox.pop_front())
        packet.bytes += m_inbox.front().bytes;
    m_inboxBytes -= packet.bytes.size();
    if (!m_inbox.empty())
        m_timer->startAt(std::max(m_inbox.front().due, m_local.now()));
    return packet;
}

void FakeSocket::wake()
{
    if (isAbandoned()) {
        delete this;
        return;
    }
    m_stalled = m_inbox.front().kind != Kind::Abort && !m_network.connects(m_local, *m_remote);
    if (m_stalled)
        return;
    const Packet packet = takePacket();
    switch (packet.kind) {
    case Kind::Knock:
        return knock();
    case Kind::Welcome:
        m_phase = Phase::Streaming;
        emit connected();
        return;
    case Kind::Whole:
    case Kind::Piece:
        return receive(packet.bytes);
    case Kind::End:
    case Kind::Abort:
        return end(packet.cause);
    }
}

void FakeSocket::knock()
{
    if (m_remote->m_firewalled && m_remote != &m_local)
        return;
    const std::shared_ptr<Network::SocketHandler> handler = m_remote->handlerAt(m_dialledPort);
    if (!handler)
        return expect({Kind::End, m_network.drawArrival(), {}, Fault::Refused});
    expect({Kind::Welcome, m_network.drawArrival()});
    m_peer = new FakeSocket(*m_remote, &m_local, Phase::Streaming);
    m_peer->m_peer = this;
    m_peer->m_accepted = true;
    m_accepted = true;
    (*handler)(SocketPtr(m_peer));
}

void FakeSocket::receive(const QByteArray &bytes)
{
    m_unread += bytes;
    if (m_phase == Phase::AwaitingHello)
        readHello();
    else if (m_phase == Phase::AwaitingVerdict)
        readVerdict();
    if (m_phase == Phase::Streaming && !m_unread.isEmpty())
        emit readable();
}

void FakeSocket::readHello()
{
    if (m_unread.size() < helloSize)
        return;
    const bool agreed = LinkKey::from(read(helloSize)) == m_key;
    write(m_certificate.toByteArray().prepend(agreed ? yes : no));
    concludeHandshake(agreed);
}

void FakeSocket::readVerdict()
{
    if (m_unread.size() < verdictSize)
        return;
    const QByteArray verdict = read(verdictSize);
    m_certificate = Digest::from(verdict.mid(1)).value_or(Digest());
    concludeHandshake(verdict.front() == yes);
}

void FakeSocket::concludeHandshake(bool agreed)
{
    if (!agreed)
        return end(m_key == LinkKey() ? Fault::BadProof : Fault::WrongPassword);
    m_phase = Phase::Streaming;
    emit secured();
}

void FakeSocket::end(Fault cause)
{
    kill();
    emit ended(cause);
}

} // namespace sudoduel::test
