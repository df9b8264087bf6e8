#include "net/peer/peer.h"

#include "core/bot/ability_choice.h"
#include "net/discovery/beacon.h"
#include "net/link/local_link.h"
#include "net/peer/bot_driver.h"
#include "net/peer/match_host.h"
#include "net/peer/redialler.h"
#include "net/peer/scribe.h"

namespace sudoduel {

Peer::Peer(Clock &clock, const Profile &profile, const RoomSettings &settings)
    : m_clock(clock)
    , m_name(profile.name)
    , m_host(std::make_unique<MatchHost>(clock, settings))
    , m_client(std::make_unique<MatchClient>(clock, linkToOwnHost(), profile))
    , m_search(clock)
{
    watchForAbsence();
}

Peer::Peer(Clock &clock, const Profile &profile, LinkPtr link, Entrance entrance,
           std::optional<Placing> placing)
    : m_clock(clock)
    , m_client(std::make_unique<MatchClient>(clock, std::move(link), profile, entrance, placing))
    , m_search(clock)
{
    watchForAbsence();
}

Peer::Peer(Clock &clock, const UnfinishedMatch &match)
    : m_clock(clock)
    , m_name(match.opening.room.members[match.opening.seat].profile.name)
    , m_host(match.opening.hosts ? std::make_unique<MatchHost>(clock, match) : nullptr)
    , m_client(std::make_unique<MatchClient>(clock, match))
    , m_search(clock)
{
    if (m_host)
        m_client->offer(linkToOwnHost());
    watchForAbsence();
    m_search.setRunning(true);
}

Peer::~Peer() = default;

std::unique_ptr<Peer> Peer::join(Clock &clock, const Profile &profile, const Address &address,
                                 const QString &password, Entrance entrance, Network &network)
{
    const auto redialler = std::make_shared<Redialler>(network, address, password);
    auto peer = std::make_unique<Peer>(clock, profile, redialler->dial(), entrance);
    peer->setWayBack(redialler);
    return peer;
}

tl::expected<std::uint16_t, QString> Peer::listen(const Hosting &hosting, Network &network)
{
    auto listener = std::make_unique<Listener>(
        m_clock, Listener::Policy{Lock::withPassword(Service::Game, hosting.password)},
        [this](Arrival arrival) { m_host->admit(std::move(arrival.link)); }, network);
    const auto port = listener->listen(hosting.interfaces, hosting.ports);
    if (!port)
        return port;
    m_listener = std::move(listener);
    m_password = hosting.password;
    if (!network.hasDiscovery())
        return port;
    m_beacon = std::make_unique<Beacon>(hosting.interfaces, [this] {
        const Room &room = m_host->room();
        return Advert{{},
                      false,
                      m_name,
                      m_listener->port(),
                      m_host->takenSeats(),
                      room.capacity(),
                      !m_password.isEmpty(),
                      room.settings.watchers,
                      room.settings.mode};
    });
    for (const QString &address : hosting.interfaces.shareableAddresses())
        m_addresses.append(Address{address, *port}.toString(limits::firstGamePort));
    return port;
}

void Peer::addBot(const QString &name, BotSkill skill, std::uint64_t seed)
{
    std::erase_if(m_bots, [](const LocalSeat &bot) {
        return !bot.client->isInRoom() && !bot.client->room().members.empty();
    });
    Random random(seed);
    auto client = std::make_unique<MatchClient>(m_clock, linkToOwnHost(),
                                                Profile{name, randomLoadout(random), true, skill.rating});
    auto driver = std::make_unique<BotDriver>(*client, skill, random.next());
    m_bots.push_back({std::move(client), std::move(driver)});
}

void Peer::addCompanion(const Profile &profile)
{
    m_companion.client = std::make_unique<MatchClient>(m_clock, linkToOwnHost(), profile);
    m_companion.driver = std::make_unique<AlwaysReady>(*m_companion.client);
}

void Peer::setWayBack(std::shared_ptr<WayBack> wayBack)
{
    m_client->setCanRejoin(!m_host);
    m_search.setWayBack(std::move(wayBack), [this](LinkPtr link) {
        m_host ? m_host->admit(std::move(link)) : m_client->offer(std::move(link));
    });
}

void Peer::keepJournal(Journal &journal, const std::optional<Charter> &charter)
{
    if (!m_scribe)
        m_scribe = std::make_unique<Scribe>(journal, *m_client, m_host.get(), charter,
                                            [this] { return directions(); });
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
        m_search.setRunning(m_host ? m_host->isMissingASeat() : m_client->isCutOff());
    };
    const auto isToBlame = [this] { return m_search.isToBlame(); };
    m_client->setBlameJudge(isToBlame);
    connect(m_client.get(), &MatchClient::healthChanged, this, update);
    connect(m_client.get(), &MatchClient::matchFinished, this, [this] { m_search.setRunning(false); });
    if (!m_host)
        return;
    m_host->setBlameJudge(isToBlame);
    connect(m_host.get(), &MatchHost::abandoned, m_client.get(), &MatchClient::concede);
}

Directions Peer::directions() const
{
    if (const WayBack *wayBack = m_search.wayBack())
        return wayBack->directions();
    return {m_password, m_listener ? m_listener->port() : std::uint16_t{0}};
}

} // namespace sudoduel
