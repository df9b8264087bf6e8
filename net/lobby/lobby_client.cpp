#include "net/lobby/lobby_client.h"

#include "net/link/tcp_link.h"

namespace sudoduel {
namespace {

constexpr Millis firstRetryDelay = 250ms;
constexpr Millis longestRetryDelay = 2s;

bool isWorthRetrying(Fault fault)
{
    return isAccident({fault}) || fault == Fault::Closed || fault == Fault::TooManyConnections;
}

} // namespace

LobbyClient::LobbyClient(Clock &clock, LobbyLogin login, LobbyMemory &memory, Network &network)
    : m_clock(clock)
    , m_network(network)
    , m_login(std::move(login))
    , m_computer(m_login.address.host)
    , m_memory(memory)
    , m_timer(clock.makeTimer([this] { expire(); }))
{
    dial();
}

void LobbyClient::send(const ToLobby &message)
{
    if (m_signedIn && !m_link->sendIfKnown(encode(message), needsOf(message)))
        emit tooOld(describeOldLobby());
}

void LobbyClient::submit(const Report &report)
{
    m_memory.keep(report);
    m_undelivered.insert(report.pairing.id);
    send(to_lobby::Submit{report});
    if (m_playing == report.pairing.id)
        setPlaying(std::nullopt);
}

void LobbyClient::setPlaying(const std::optional<MatchId> &match)
{
    if (std::exchange(m_playing, match) && !match)
        emit stoppedPlaying();
}

void LobbyClient::persist()
{
    m_retryDelay = std::max(m_retryDelay, firstRetryDelay);
}

void LobbyClient::redial()
{
    if (m_signedIn)
        lose({Fault::Silent});
}

void LobbyClient::leave()
{
    m_signedIn = false;
    m_link.reset();
    m_timer->stop();
}

void LobbyClient::dial()
{
    m_link = m_login.makeLink ? m_login.makeLink()
                              : TcpLink::dial(m_login.address, {Service::Lobby, m_login.password, {}},
                                              limits::fromLobby, m_network);
    connect(m_link.get(), &Link::received, this, &LobbyClient::receive);
    connect(m_link.get(), &Link::closed, this, &LobbyClient::lose);
    m_nonce = randomBytes<Nonce>();
    m_link->send(encode(to_lobby::Hello{m_nonce}));
    m_timer->startAt(m_clock.now() + limits::dialTime);
}

void LobbyClient::receive(const QByteArray &payload)
{
    const Decoded<ToPlayer> message = decodeToPlayer(payload);
    if (!message && message.error() == Unread::Unknown)
        return;
    if (message && !m_lobbyKey && std::holds_alternative<to_player::ProveKey>(*message))
        return answer(std::get<to_player::ProveKey>(*message));
    if (message && m_lobbyKey && !m_signedIn && std::holds_alternative<to_player::Welcome>(*message))
        return enter(std::get<to_player::Welcome>(*message));
    if (!message || !m_signedIn)
        return lose({Fault::Malformed});

    m_awaitsPong = false;
    if (const auto *receipt = std::get_if<to_player::Receipt>(&*message)) {
        m_welcome.standing = receipt->standing;
        m_undelivered.erase(receipt->match);
        m_memory.discard(receipt->match);
    }
    emit received(*message);
}

void LobbyClient::answer(const to_player::ProveKey &challenge)
{
    const Digest certificate = m_link->certificateDigest();
    if (!isSignedBy(challenge.lobby, lobbyProof(m_nonce, certificate), challenge.proof))
        return lose({Fault::BadProof});
    const std::optional<PublicKey> pinned = m_memory.pinnedKey(m_login.address);
    if (pinned && *pinned != challenge.lobby)
        return lose({Fault::LobbyKeyChanged});
    if (!pinned)
        m_memory.pin(m_login.address, challenge.lobby);
    m_lobbyKey = challenge.lobby;
    const Signature proof = m_login.identity.sign(playerProof(challenge.nonce, challenge.lobby, certificate));
    m_link->send(
        encode(to_lobby::SignIn{m_login.identity.key(), proof, m_login.name, m_login.bot, m_playing}));
}

void LobbyClient::enter(const to_player::Welcome &welcome)
{
    m_welcome = welcome;
    m_signedIn = true;
    m_isDown = false;
    m_computer = m_link->peerAddress();
    m_isOnThisComputer = m_computer == m_link->localAddress();
    m_awaitsPong = false;
    m_retryDelay = firstRetryDelay;
    m_timer->startAt(m_clock.now() + limits::lobbyPingInterval);
    for (const Report &report : m_memory.keptReports()) {
        if (report.pairing.isFrom(*m_lobbyKey) && report.pairing.seatOf(m_login.identity.key())) {
            m_undelivered.insert(report.pairing.id);
            send(to_lobby::Submit{report});
        }
    }
    emit signedIn();
}

void LobbyClient::expire()
{
    if (!m_link)
        return dial();
    if (!m_signedIn || std::exchange(m_awaitsPong, true))
        return lose({m_signedIn ? Fault::Silent : Fault::TimedOut});
    send(to_lobby::Ping{});
    m_timer->startAt(m_clock.now() + limits::lobbyPingInterval);
}

void LobbyClient::lose(Closure closure)
{
    std::exchange(m_link, nullptr)->close(closure.fault);
    m_lobbyKey.reset();
    m_isDown = closure.fault == Fault::Refused;
    const bool wasSignedIn = std::exchange(m_signedIn, false);
    if (m_retryDelay == 0ms || !isWorthRetrying(closure.fault)) {
        m_timer->stop();
        return emit failed(closure);
    }
    m_timer->startAt(m_clock.now() + m_retryDelay);
    m_retryDelay = std::min(2 * m_retryDelay, longestRetryDelay);
    if (wasSignedIn)
        emit interrupted();
}

} // namespace sudoduel
