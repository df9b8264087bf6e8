#include "net/nearby/challenges.h"

#include "net/client/always_ready.h"
#include "net/link/tcp_link.h"
#include "net/peer/direct_reconnector.h"
#include "net/peer/peer.h"

namespace sudoduel {
namespace {

constexpr std::size_t closedChallengesKept = 32;
constexpr limits::Rate challengeRate{limits::challengePause, limits::challengesInBurst};

} // namespace

Challenges::Challenges(Clock &clock, Neighbourhood &neighbourhood, Player player, Network &network)
    : m_clock(clock)
    , m_neighbourhood(neighbourhood)
    , m_player(std::move(player))
    , m_network(network)
    , m_presence{m_player.profile().name}
    , m_fromStrangers(challengeRate)
    , m_fromFriends(challengeRate)
    , m_timer(clock.makeTimer([this] { repeat(); }))
{
    connect(&neighbourhood, &Neighbourhood::received, this, &Challenges::receive);
}

Challenges::~Challenges()
{
    // Now, because no event loop may follow, and it refers to the journal.
    m_ready.reset();
    delete m_peer.release();
    if (m_current)
        giveUp(false);
}

void Challenges::setPresence(const Presence &presence)
{
    m_presence = presence;
    if (m_current && !takesChallenges(presence.activity)) {
        giveUp(false);
        emit changed();
    }
}

void Challenges::challenge(const Neighbour &neighbour)
{
    if (isAt(Stage::Received) && m_current->other.key == neighbour.key)
        return accept();
    if (m_current)
        return;
    const Addressee &other = neighbour;
    m_current = Current{Stage::Sent, randomBytes<ChallengeId>(), other, neighbour.presence};
    enter(Stage::Sent, limits::challengeLife);
}

void Challenges::accept()
{
    if (!isAt(Stage::Received))
        return;
    const Admission admission{randomBytes<Ticket>(), randomBytes<LinkKey>()};
    auto peer = std::make_unique<Peer>(m_clock, m_player.profile(), m_player.terms);
    auto port = peer->listen({m_player.interfaces, {}, {}, admission}, m_network);
    if (!port)
        port = peer->listen({m_player.interfaces, {0, 0}, {}, admission}, m_network);
    if (!port)
        return fail(Failure::NotStarted);
    m_acceptance = {*port, admission};
    hold(std::move(peer));
    enter(Stage::Hosting, limits::challengeHostWait);
}

void Challenges::dismiss()
{
    if (!isAt(Stage::Sent) && !isAt(Stage::Received))
        return;
    giveUp(true);
    emit changed();
}

std::unique_ptr<Peer> Challenges::takePeer()
{
    return std::unique_ptr<Peer>(m_peer.release());
}

void Challenges::receive(const Addressee &from, const ChallengeId &id, const ToNeighbour &message)
{
    using namespace to_neighbour;
    if (m_current && m_current->id == id && m_current->other.key == from.key) {
        m_current->other = from;
        m_heardAt = m_clock.now();
        std::visit([this](const auto &content) { handle(content); }, message);
    } else if (const auto *challenge = std::get_if<Challenge>(&message)) {
        consider(from, id, challenge->presence);
    } else if (std::holds_alternative<Ringing>(message) || std::holds_alternative<Accepted>(message)) {
        m_neighbourhood.send(from, id, Withdrawn{});
    }
}

void Challenges::consider(const Addressee &from, const ChallengeId &id, const Presence &presence)
{
    const bool isWithThem = m_current && m_current->other.key == from.key;
    const bool isNew = std::ranges::count(m_closed, id, &Closed::id) == 0;
    if (isWithThem && isNew) {
        // Unless it is this side that accepts, the present challenge stands for both.
        if (!isAt(Stage::Sent) || from.key < m_neighbourhood.ownKey())
            return m_neighbourhood.send(from, id, to_neighbour::Ringing{});
        m_current = Current{Stage::Received, id, from, presence};
        return accept();
    }
    if (const std::optional<to_neighbour::Refused> refusal = refusalOf(from.key, id))
        return m_neighbourhood.send(from, id, *refusal);
    m_current = Current{Stage::Received, id, from, presence};
    enter(Stage::Received, limits::challengeLife + limits::challengeSilence);
}

std::optional<to_neighbour::Refused> Challenges::refusalOf(const PublicKey &key, const ChallengeId &id)
{
    const Millis now = m_clock.now();
    const Regard regard = m_player.regardFor(key);
    const bool isDeclined = std::ranges::any_of(m_closed, [&](const Closed &closed) {
        return closed.key == key && closed.wasDeclined && now - closed.at < limits::challengePause;
    });
    if (isDeclined || regard == Regard::Unwelcome)
        return to_neighbour::Refused{.isBusy = false};
    const bool isBusy = m_current || !takesChallenges(m_presence.activity)
                        || std::ranges::count(m_closed, id, &Closed::id) > 0
                        || !(regard == Regard::Friend ? m_fromFriends : m_fromStrangers).admits(now);
    return isBusy ? std::optional(to_neighbour::Refused{.isBusy = true}) : std::nullopt;
}

void Challenges::handle(const to_neighbour::Challenge &)
{
    if (isAt(Stage::Received))
        tell(to_neighbour::Ringing{});
}

void Challenges::handle(to_neighbour::Refused refused)
{
    if (isAt(Stage::Sent))
        fail(refused.isBusy ? Failure::Busy : Failure::Declined);
}

void Challenges::handle(const to_neighbour::Accepted &accepted)
{
    if (!isAt(Stage::Sent))
        return;
    const Address host{m_current->other.path.theirs.address().toString(), accepted.port};
    auto peer = std::make_unique<Peer>(
        m_clock, m_player.profile(),
        TcpLink::dial(host, {Service::Game, {}, accepted.admission, {}}, limits::fromHost, m_network));
    peer->setReconnector(std::make_shared<DirectReconnector>(m_network, host, QString()));
    hold(std::move(peer));
    enter(Stage::Joining, limits::challengeGuestWait);
}

void Challenges::handle(to_neighbour::Withdrawn)
{
    if (isAt(Stage::Received) || isAt(Stage::Hosting))
        fail(Failure::Missed);
}

void Challenges::enter(Stage stage, Millis life)
{
    m_current->stage = stage;
    m_heardAt = m_clock.now();
    m_deadline = m_clock.now() + life;
    if (stage == Stage::Received)
        tell(to_neighbour::Ringing{});
    repeat();
    emit changed();
}

void Challenges::repeat()
{
    const Millis now = m_clock.now();
    const bool isLate = now >= m_deadline;
    const bool isSilent = now - m_heardAt >= limits::challengeSilence;
    switch (m_current->stage) {
    case Stage::Sent:
        if (isLate || isSilent)
            return fail(isLate ? Failure::Unanswered : Failure::Unreachable);
        tell(to_neighbour::Challenge{m_presence});
        break;
    case Stage::Received:
        if (isLate || isSilent)
            return fail(Failure::Missed);
        break;
    case Stage::Hosting:
    case Stage::Joining:
        if (isLate)
            return fail(Failure::NotStarted);
        if (isAt(Stage::Hosting))
            tell(m_acceptance);
        break;
    }
    m_timer->startAt(now + limits::challengeRepeat);
}

void Challenges::tell(const ToNeighbour &message)
{
    m_neighbourhood.send(m_current->other, m_current->id, message);
}

void Challenges::hold(std::unique_ptr<Peer> peer)
{
    m_peer.reset(peer.release());
    if (m_player.journal)
        m_peer->keepJournal(*m_player.journal);
    MatchClient &client = m_peer->client();
    m_ready = std::make_unique<AlwaysReady>(client);
    connect(&client, &MatchClient::closed, m_ready.get(), [this] { fail(Failure::NotStarted); });
    connect(&client, &MatchClient::matchStarted, m_ready.get(), [this] {
        close(false);
        emit seated();
        m_peer.reset();
        emit changed();
    });
}

void Challenges::giveUp(bool declines)
{
    const bool isOurs = isAt(Stage::Sent) || isAt(Stage::Joining);
    if (isOurs)
        tell(to_neighbour::Withdrawn{});
    else
        tell(to_neighbour::Refused{.isBusy = !declines});
    close(declines);
    m_peer.reset();
}

void Challenges::close(bool wasDeclined)
{
    if (isAt(Stage::Received) || isAt(Stage::Hosting))
        m_closed.push_back({m_current->id, m_current->other.key, m_clock.now(), wasDeclined});
    if (m_closed.size() > closedChallengesKept)
        m_closed.pop_front();
    m_current.reset();
    m_ready.reset();
    m_timer->stop();
}

void Challenges::fail(Failure failure)
{
    const QString name = m_current->presence.name;
    giveUp(false);
    emit changed();
    emit failed(failure, name);
}

} // namespace sudoduel
