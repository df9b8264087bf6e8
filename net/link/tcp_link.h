#pragma once

#include "net/link/link.h"
#include "net/link/network.h"
#include "net/link/rate_limit.h"
#include "net/wire/address.h"
#include "net/wire/credentials.h"
#include "net/wire/framer.h"
#include "net/wire/limits.h"

#include <variant>

namespace sudoduel {

/// A link over TCP: the preambles, then TLS, then the features, then messages. It has no timer, because a
/// lobby holds thousands; its owner decides how long to wait.
class TcpLink final : public Link
{
    Q_OBJECT

public:
    /// Which half of the handshake to play. Through a relay both sides dial, yet one answers.
    using Role = std::variant<Credentials, Gate>;

    static LinkPtr dial(const Address &address, const Credentials &credentials, limits::Traffic traffic,
                        Network &network = systemNetwork());
    static LinkPtr dialRelay(const Address &relay, const Ticket &ticket, const Role &role,
                             limits::Traffic traffic, Network &network = systemNetwork());
    /// Takes over a connected socket whose preamble is still unread.
    static LinkPtr answer(SocketPtr socket, const Gate &gate, limits::Traffic traffic, Network &network);

    void send(const QByteArray &payload) override;
    void close(Fault reason) override;
    Route route() const override { return m_route; }
    void limitTo(limits::Traffic traffic) override;
    Dialect dialect() const override { return m_agreed; }
    QHostAddress peerAddress() const override;
    QHostAddress localAddress() const override;
    Digest certificateDigest() const override;

private:
    enum class State : std::uint8_t {
        Connecting,
        AwaitingPreamble,
        Handshaking,
        AwaitingFeatures,
        Open,
        Closed
    };

    TcpLink(Network &network, SocketPtr socket, Role role, limits::Traffic traffic, Route route);

    const Dialect &offered() const;
    bool carriesFrames() const { return m_state == State::AwaitingFeatures || m_state == State::Open; }
    void begin();
    void read();
    void readPreamble();
    void startTls(const Preamble &theirs);
    void startFrames();
    void open();
    void readFeatures(const QByteArray &payload);
    void readFrames();
    void handleEnd(Fault cause);
    void fail(Closure closure);

    Network &m_network;
    /// Null once closed.
    SocketPtr m_socket;
    Role m_role;
    limits::Traffic m_traffic;
    Route m_route;
    State m_state = State::Connecting;
    Dialect m_agreed = firstDialect;
    Framer m_framer;
    RateLimit m_rate;
    QByteArray m_sentEarly;
};

} // namespace sudoduel
