#pragma once

#include "net/link/socket.h"
#include "tests/simulation/fake_network.h"

namespace sudoduel::test {

/// One end of a connection on a FakeNetwork. It holds the packets that are on their way to it, so they
/// outlive their sender. Its TLS encrypts nothing, but shakes hands within the stream, as a relay needs.
class FakeSocket final : public Socket
{
public:
    static SocketPtr dial(Machine &from, const Address &address);
    ~FakeSocket() override;

    QByteArray peek(qint64 most) override { return m_unread.left(most); }
    QByteArray read(qint64 most) override;
    QByteArray readAll() override { return std::exchange(m_unread, {}); }
    qint64 unreadBytes() const override { return m_unread.size(); }
    /// Only an unreachable peer holds a writer back here.
    void setReadLimit(qint64 /*bytes*/) override {}

    void write(const QByteArray &bytes) override;
    qint64 unsentBytes() const override;

    void startClientTls(const std::optional<LinkKey> &key) override;
    void startServerTls(const Gate &gate) override;
    Digest certificateDigest() const override { return m_certificate; }

    bool isConnected() const override { return m_phase != Phase::Dialling && m_phase < Phase::Ended; }
    QHostAddress peerAddress() const override { return m_remote ? m_remote->address() : QHostAddress(); }
    QHostAddress localAddress() const override { return m_local.address(); }

    bool isOn(const Machine &machine) const { return &m_local == &machine; }
    /// Whether its owner has let go of it.
    bool isAbandoned() const { return m_phase == Phase::Abandoned; }
    /// Ends it without a signal. The far end learns after what was already written.
    void kill();
    /// Does nothing unless this is an end of one of that machine's connections.
    void resetBy(const Machine &machine);
    /// Goes on, if it was stalled and the way is clear.
    void resume();

private:
    enum class Phase : std::uint8_t { Dialling, Streaming, AwaitingHello, AwaitingVerdict, Ended, Abandoned };
    /// A Knock is the dial on its way out. An Abort arises here, so no partition holds it up.
    enum class Kind : std::uint8_t { Knock, Welcome, Whole, Piece, End, Abort };

    struct Packet
    {
        Kind kind = Kind::Whole;
        Millis due{};
        QByteArray bytes{};
        Fault cause = Fault::Dropped;
    };

    FakeSocket(Machine &local, Machine *remote, Phase phase);

    void closeGently() override;
    void expect(Packet packet);
    void clearInbox();
    Packet takePacket();
    void wake();
    void knock();
    void receive(const QByteArray &bytes);
    void readHello();
    void readVerdict();
    void concludeHandshake(bool agreed);
    void end(Fault cause);

    FakeNetwork &m_network;
    Machine &m_local;
    /// Null if no machine has the address that was dialled.
    Machine *m_remote;
    std::uint16_t m_dialledPort = 0;
    /// Null once nothing can be sent to it.
    FakeSocket *m_peer = nullptr;
    Phase m_phase;
    bool m_accepted = false;
    bool m_stalled = false;
    std::deque<Packet> m_inbox;
    qint64 m_inboxBytes = 0;
    QByteArray m_unread;
    /// Zero stands for a certificate.
    LinkKey m_key;
    Digest m_certificate;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel::test
