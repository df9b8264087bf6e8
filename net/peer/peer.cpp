#include "net/peer/peer.h"

#include "core/bot/ability_choice.h"
#include "net/client/bot_driver.h"
#include "net/discovery/beacon.h"
#include "net/host/match_host.h"
#include "net/link/local_link.h"
#include "net/peer/direct_reconnector.h"
#include "net/peer/handover.h"
#include "net/peer/journal_writer.h"

namespace sudoduel {
namespace {

/// A bot's profile holds its pace, and the rating of its level.
BotSkill skillOfBot(const Profile &bot)
{
    BotSkill skill = skillOfLevel(middleBotLevel);
    for (int level = lowestBotLevel; level <= highestBotLevel; ++level) {
        if (skillOfLevel(level).rating == bot.rating)
            skill = skillOfLevel(level);
    }
    skill.pace = bot.pace.value_or(skill.pace);
    return skill;
}

} // namespace

Peer::Peer(Clock &clock, const Profile &profile, const RoomSettings &settings)
    : m_clock(clock)
    , m_name(profile.name)
    , m_host(std::make_unique<MatchHost>(clock, settings))
    , m_client(joinOwnHost(profile))
    , m_grace(clock)
{
    watchForAbsence();
}

Peer::Peer(Clock &clock, const Profile &profile, LinkPtr link, Entrance entrance,
           std::optional<Placing> placing)
    : m_clock(clock)
    , m_client(std::make_unique<MatchClient>(clock, std::move(link), profile, entrance, placing))
    , m_grace(clock)
{
    watchForAbsence();
}

Peer::Peer(Clock &clock, const UnfinishedMatch &match)
    : m_clock(clock)
    , m_name(match.opening.room.members[match.opening.seat].profile.name)
    , m_host(match.opening.hosts ? std::make_unique<MatchHost>(clock, match) : nullptr)
    , m_client(std::make_unique<MatchClient>(clock, match))
    , m_grace(clock)
{
    if (m_host) {
        m_client->offer(linkToOwnHost());
        // The bots of a host that was replaced went with it.
        if (match.hostSeat == 0)
            reseatLocals(match);
    }
    watchForAbsence();
    m_grace.setRunning(true);
}

Peer::~Peer() = default;

std::unique_ptr<Peer> Peer::join(Clock &clock, const Profile &profile, const Address &address,
                                 const QString &password, Entrance entrance, Network &network)
{
    const auto reconnector = std::make_shared<DirectReconnector>(network, address, password);
    auto peer = std::make_unique<Peer>(clock, profile, reconnector->dial(), entrance);
    peer->setReconnector(reconnector);
    return peer;
}

tl::expected<std::uint16_t, QString> Peer::listen(const Hosting &hosting, Network &network)
{
    auto listener = std::make_unique<Listener>(
        m_clock, Listener::Policy{Gate::withPassword(Service::Game, hosting.password)},
        [this, isReserved = hosting.reservedFor.has_value()](Arrival arrival) {
            if (isReserved && !arrival.ticket && m_host->takenSeats() < m_host->room().capacity())
                return arrival.link->close(Fault::RoomFull);
            m_host->admit(std::move(arrival.link));
        },
        network);
    if (const std::optional<Admission> &admission = hosting.reservedFor)
        listener->expect(admission->ticket, listener->gate().narrowedTo(*admission), limits::fromGuest);
    const auto port = listener->listen(hosting.interfaces, hosting.ports);
    if (!port)
        return port;
    m_listener = std::move(listener);
    m_password = hosting.password;
    if (!network.hasDiscovery())
        return port;
    m_beacon =
        std::make_unique<Beacon>(hosting.interfaces, [this, isReserved = hosting.reservedFor.has_value()] {
            const Room &room = m_host->room();
            const bool holdsSeat = isReserved && m_host->takenSeats() < room.capacity();
            return Advert{{},
                          false,
                          m_name,
                          m_listener->port(),
                          holdsSeat ? room.capacity() : m_host->takenSeats(),
                          room.capacity(),
                          !m_password.isEmpty(),
                          room.settings.watchers && !holdsSeat,
                          room.settings.mode};
        });
    for (const QString &address : hosting.interfaces.shareableAddresses())
        m_addresses.append(Address{address, *port}.toString(limits::firstGamePort));
    return port;
}

void Peer::addBot(const QString &name, BotSkill skill, std::uint64_t seed, std::optional<Loadout> loadout)
{
    std::erase_if(m_bots, [](const LocalSeat &bot) {
        return !bot.client->isInRoom() && !bot.client->room().members.empty();
    });
    Random random(seed);
    auto client = joinOwnHost(
        Profile{name, loadout.value_or(randomLoadout(random)), true, skill.rating, nearestPace(skill.pace)});
    auto driver = std::make_unique<BotDriver>(*client, skill, random.next());
    m_bots.push_back({std::move(client), std::move(driver)});
}

void Peer::addCompanion(const Profile &profile)
{
    m_companion.client = joinOwnHost(profile);
    m_companion.driver = std::make_unique<AlwaysReady>(*m_companion.client);
}

void Peer::setReconnector(std::shared_ptr<Reconnector> reconnector)
{
    m_client->setCanRejoin(!m_host);
    m_grace.setReconnector(std::move(reconnector), [this](LinkPtr link) {
        m_host ? m_host->admit(std::move(link)) : m_client->offer(std::move(link));
    });
}

void Peer::standBy(const Interfaces &interfaces, Network &network, std::unique_ptr<Detour> detour,
                   bool isRated)
{
    if (m_host && m_client->hostSeat() == 0)
        return;
    m_handover = std::make_shared<Handover>(*m_client, interfaces, network, std::move(detour), isRated);
    connect(m_handover.get(), &Handover::elected, this, &Peer::takeOver);
    connect(m_client.get(), &MatchClient::hostChanged, this, [this] { setReconnector(m_handover); });
    if (m_client->hostSeat() != 0)
        setReconnector(m_handover);
}

void Peer::takeOver(const UnfinishedMatch &match, const std::vector<SeatIndex> &absent)
{
    m_host = std::make_unique<MatchHost>(m_clock, match);
    if (m_journalWriter)
        m_journalWriter->inherit(
            *m_host, std::span(match.replay.commands).subspan(m_client->match()->replay().commands.size()));
    m_host->inherit(match, absent);
    watchOwnHost();
    m_client->offer(linkToOwnHost());
}

void Peer::keepJournal(Journal &journal, const std::optional<SignedPairing> &pairing)
{
    if (!m_journalWriter)
        m_journalWriter = std::make_unique<JournalWriter>(journal, *m_client, m_host.get(), pairing,
                                                          [this] { return directions(); });
}

void Peer::reseatLocals(const UnfinishedMatch &match)
{
    for (SeatIndex seat = 0; seat < std::ssize(match.opening.room.members); ++seat) {
        const Member &member = match.opening.room.members[seat];
        if (member.route != Route::Local || seat == match.opening.seat)
            continue;
        LocalSeat &local = member.profile.bot ? m_bots.emplace_back() : m_companion;
        local.client = std::make_unique<MatchClient>(m_clock, match.seenFrom(seat));
        local.client->offer(linkToOwnHost());
        if (member.profile.bot)
            local.driver = std::make_unique<BotDriver>(*local.client, skillOfBot(member.profile),
                                                       match.replay.setup.seed + seat);
        else
            local.driver = std::make_unique<AlwaysReady>(*local.client);
    }
}

std::unique_ptr<MatchClient> Peer::joinOwnHost(const Profile &profile)
{
    auto client = std::make_unique<MatchClient>(m_clock, linkToOwnHost(), profile);
    client->trustDraws();
    return client;
}

LinkPtr Peer::linkToOwnHost()
{
    auto [near, far] = makeLocalLinks(m_clock);
    m_host->admit(std::move(far));
    return std::move(near);
}

void Peer::watchForAbsence()
{
    const auto update = [this] {
        m_grace.setRunning(m_host ? m_host->isMissingASeat()
                                  : m_client->isCutOff() && !m_client->isWithoutHost());
    };
    m_client->setBlameCheck([this] { return m_grace.isToBlame(); });
    connect(m_client.get(), &MatchClient::healthChanged, this, update);
    connect(m_client.get(), &MatchClient::matchFinished, this, [this] { m_grace.setRunning(false); });
    if (m_host)
        watchOwnHost();
}

void Peer::watchOwnHost()
{
    m_host->setBlameCheck([this] { return m_grace.isToBlame(); });
    connect(m_host.get(), &MatchHost::abandoned, m_client.get(), &MatchClient::concede);
}

Directions Peer::directions() const
{
    if (const Reconnector *reconnector = m_grace.reconnector())
        return reconnector->directions();
    return {m_password, m_listener ? m_listener->port() : std::uint16_t{0}};
}

} // namespace sudoduel
