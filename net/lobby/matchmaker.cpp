#include "net/lobby/matchmaker.h"

#include "net/host/match_host.h"
#include "net/lobby/lobby_detour.h"
#include "net/lobby/rendezvous.h"
#include "net/lobby/result_signer.h"
#include "net/peer/peer.h"

namespace sudoduel {

Matchmaker::Matchmaker(LobbyClient &lobby, Interfaces interfaces, Journal *journal)
    : m_lobby(lobby)
    , m_interfaces(std::move(interfaces))
    , m_journal(journal)
    , m_noShowTimer(lobby.clock().makeTimer([this] { handleFailure({Fault::TimedOut}); }))
{
    connect(&lobby, &LobbyClient::signedIn, this, &Matchmaker::request);
    lobby.on<to_player::Introduction>(
        this, [this](const to_player::Introduction &introduction) { meet(introduction); });
    lobby.on<to_player::JoinRefused>(this, [this](const to_player::JoinRefused &refusal) {
        if (m_goal == Goal::Join || m_goal == Goal::Friend)
            fail(describe({refusal.fault, true}));
    });
    lobby.on<to_player::RoomOpened>(this, [this](const to_player::RoomOpened &opened) {
        if (m_goal == Goal::Host && std::exchange(m_code, opened.code).isEmpty())
            emit seated();
    });
}

Matchmaker::~Matchmaker()
{
    // Now, because they refer to the lobby's client and its clock.
    if (m_rendezvous)
        m_rendezvous->stopMeeting();
    if (m_peer)
        m_peer->disconnect(this);
    delete m_heldPeer.release();
}

void Matchmaker::quickPlay(const Profile &profile, Mode mode, RulesetId wanted)
{
    begin(Goal::QuickPlay, profile, {});
    m_mode = mode;
    m_wantedRules = wanted;
    m_since = m_lobby.clock().now();
    request();
}

void Matchmaker::openRoom(const Profile &profile, bool isPrivate, const QString &password,
                          const RoomSettings &settings)
{
    begin(Goal::Host, profile, password);
    if (m_goal != Goal::Host)
        return;
    m_isPrivate = isPrivate;
    hold(std::make_unique<Peer>(m_lobby.clock(), ratedProfile(), settings));
    connect(m_peer, &QObject::destroyed, this, &Matchmaker::cancel);
    connect(m_peer->host(), &MatchHost::seatsChanged, this, &Matchmaker::request);
}

void Matchmaker::joinRoom(const Profile &profile, const QString &code, const QString &password)
{
    begin(Goal::Join, profile, password);
    m_code = code.toUpper();
    request();
}

void Matchmaker::meetFriend(const Profile &profile, const PublicKey &rival, const RoomSettings &settings)
{
    begin(Goal::Friend, profile, {});
    if (m_goal != Goal::Friend)
        return;
    m_rival = rival;
    m_friendlyTerms = settings;
    m_noShowTimer->startAt(m_lobby.clock().now() + limits::meetingTime);
    request();
}

void Matchmaker::standBy(const Profile &profile, RulesetId wanted)
{
    begin(Goal::Tournament, profile, {});
    m_mode = Mode::Duel;
    m_wantedRules = wanted;
    request();
}

void Matchmaker::cancel()
{
    if (const Goal goal = std::exchange(m_goal, Goal::None); goal == Goal::Tournament)
        m_lobby.send(to_lobby::StandBy{});
    else if (goal != Goal::None)
        m_lobby.send(to_lobby::Withdraw{});
    if (m_peer) {
        m_peer->disconnect(this);
        m_peer->client().disconnect(this);
        if (m_peer->host())
            m_peer->host()->disconnect(this);
    }
    m_peer.clear();
    m_heldPeer.reset();
    if (const std::shared_ptr<Rendezvous> rendezvous = std::move(m_rendezvous))
        rendezvous->stopMeeting();
    m_noShowTimer->stop();
    m_introduced = false;
}

std::unique_ptr<Peer> Matchmaker::takePeer()
{
    return std::unique_ptr<Peer>(m_heldPeer.release());
}

Peer *Matchmaker::peer() const
{
    return m_peer;
}

std::optional<Millis> Matchmaker::waitingSince() const
{
    return m_goal == Goal::QuickPlay ? std::optional(m_since) : std::nullopt;
}

void Matchmaker::begin(Goal goal, const Profile &profile, const QString &password)
{
    cancel();
    m_profile = profile;
    m_locked = !password.isEmpty();
    m_code.clear();
    m_pairing.reset();
    m_rendezvous = Rendezvous::make(m_lobby, password, [this](LinkPtr link) { accept(std::move(link)); });
    connect(m_rendezvous.get(), &Rendezvous::failed, this, &Matchmaker::handleFailure);
    // A tournament's bots would take all the usual ports from the people at their computer.
    const PortRange ports = goal == Goal::Tournament && profile.bot ? PortRange{0, 0} : PortRange();
    if (const auto port = m_rendezvous->listen(m_interfaces, ports); !port)
        return fail(port.error());
    m_goal = goal;
}

void Matchmaker::request()
{
    if (m_goal == Goal::Host) {
        const Room &room = m_peer->host()->room();
        const ListedRoom listing{m_code,
                                 {},
                                 m_peer->host()->takenSeats(),
                                 room.capacity(),
                                 m_locked,
                                 room.settings.watchers,
                                 room.settings.mode};
        m_lobby.send(to_lobby::OfferRoom{listing, m_isPrivate, m_rendezvous->port()});
    } else if (m_goal == Goal::QuickPlay && !m_introduced) {
        m_lobby.send(to_lobby::Enqueue{m_mode, m_rendezvous->port(), m_wantedRules});
    } else if (m_goal == Goal::Tournament && !m_introduced) {
        m_lobby.send(
            to_lobby::StandBy{m_rendezvous->port(), m_profile.pace.value_or(assumedPace), m_wantedRules});
    } else if (m_goal == Goal::Join && !m_introduced) {
        m_lobby.send(to_lobby::JoinRoom{m_code, m_rendezvous->port()});
    } else if (m_goal == Goal::Friend && !m_introduced) {
        m_lobby.send(to_lobby::MeetFriend{m_rival, m_rendezvous->port()});
    }
}

void Matchmaker::meet(const to_player::Introduction &introduction)
{
    // It may answer a request that has since been replaced.
    const bool paired = introduction.pairing.has_value();
    const Goal answered = introduction.youHost ? Goal::Host : Goal::Join;
    const Goal pairedFor = paired && introduction.pairing->tournament ? Goal::Tournament : Goal::QuickPlay;
    const bool isFriend = m_goal == Goal::Friend && !paired && !m_introduced;
    if (!isFriend && m_goal != (paired ? pairedFor : answered))
        return;
    if (isFriend && introduction.youHost)
        hold(std::make_unique<Peer>(m_lobby.clock(), ratedProfile(), m_friendlyTerms));
    if (introduction.locked && !m_locked)
        return fail(describe({Fault::PasswordNeeded}));
    if (paired && !m_introduced) {
        m_pairing = introduction.pairing;
        m_noShowTimer->startAt(m_lobby.clock().now() + limits::meetingTime);
        if (introduction.youHost)
            hold(std::make_unique<Peer>(m_lobby.clock(), m_profile, m_pairing->settings()));
    }
    m_introduced = true;
    m_rendezvous->meet(introduction);
}

void Matchmaker::accept(LinkPtr link)
{
    if (m_peer && m_peer->host())
        return m_peer->host()->admit(std::move(link));
    if (m_peer || m_goal == Goal::None)
        return;
    hold(std::make_unique<Peer>(m_lobby.clock(), ratedProfile(), std::move(link),
                                m_goal == Goal::Join ? Entrance::PlayOrWatch : Entrance::Play, placing()));
    if (m_goal == Goal::Join) {
        emit seated();
        cancel();
    }
}

Profile Matchmaker::ratedProfile() const
{
    Profile profile = m_profile;
    if (m_lobby.isSignedIn())
        profile.rating = m_lobby.standing().rating;
    return profile;
}

std::optional<Placing> Matchmaker::placing() const
{
    const std::optional<SeatIndex> seat =
        m_pairing ? m_pairing->seatOf(m_lobby.login().identity.key()) : std::nullopt;
    return seat ? std::optional(Placing{*seat, m_pairing->seats[*seat].team}) : std::nullopt;
}

void Matchmaker::hold(std::unique_ptr<Peer> peer)
{
    m_peer = peer.get();
    m_heldPeer.reset(peer.release());
    m_peer->setReconnector({m_rendezvous, &m_rendezvous->reconnector()});
    m_peer->standBy(m_interfaces, m_lobby.network(), std::make_unique<LobbyDetour>(m_lobby),
                    m_pairing && m_pairing->isRated());
    if (!awaitsPairing() && m_goal != Goal::Friend)
        return;
    if (m_journal)
        m_peer->keepJournal(*m_journal, m_pairing && m_pairing->isReported() ? m_pairing : std::nullopt);
    MatchClient &client = m_peer->client();
    connect(&client, &MatchClient::matchStarted, this,
            m_pairing ? &Matchmaker::startPairedMatch : &Matchmaker::handOver);
    connect(&client, &MatchClient::closed, this, &Matchmaker::handleFailure);
    // Ready is said once, and a secret is revealed once, so a host gets no second draw.
    client.setReady(true);
}

void Matchmaker::startPairedMatch()
{
    MatchClient &client = m_peer->client();
    const PredictedMatch &match = *client.match();
    if (m_pairing->mode != m_mode || client.room().settings != m_pairing->settings()
        || !m_pairing->allows(match.replay().setup)
        || m_pairing->seatOf(m_lobby.login().identity.key()) != match.seat())
        return handleFailure({Fault::UnfairDraw});
    if (m_pairing->isReported())
        new ResultSigner(client, m_lobby, *m_pairing);
    handOver();
}

void Matchmaker::handOver()
{
    m_goal = Goal::None;
    emit seated();
    cancel();
}

void Matchmaker::handleFailure(Closure closure)
{
    if (!awaitsPairing())
        return fail(describe(closure));
    begin(m_goal, Profile(m_profile), {});
    request();
}

void Matchmaker::fail(const QString &message)
{
    cancel();
    emit failed(message);
}

} // namespace sudoduel
