#include "net/peer/peer.h"

#include "core/bot/ability_choice.h"
#include "net/discovery/beacon.h"
#include "net/link/local_link.h"
#include "net/link/tcp_link.h"
#include "net/peer/bot_driver.h"
#include "net/peer/match_host.h"

namespace sudoduel {

Peer::Peer(Clock &clock, const Profile &profile, const RoomSettings &settings)
    : m_clock(clock)
    , m_name(profile.name)
    , m_host(std::make_unique<MatchHost>(clock, settings))
    , m_client(seatLocally(profile))
{}

Peer::Peer(Clock &clock, const Profile &profile, LinkPtr link)
    : m_clock(clock)
    , m_client(std::make_unique<MatchClient>(clock, std::move(link), profile))
{}

Peer::~Peer() = default;

std::unique_ptr<Peer> Peer::join(Clock &clock, const Profile &profile, const Address &address,
                                 const QString &password)
{
    return std::make_unique<Peer>(clock, profile,
                                  TcpLink::dial(address, {Service::Game, password, {}}, limits::fromHost));
}

tl::expected<std::uint16_t, QString> Peer::listen(const Hosting &hosting)
{
    auto listener = std::make_unique<Listener>(
        m_clock, Listener::Policy{Lock::withPassword(Service::Game, hosting.password)},
        [this](Arrival arrival) { m_host->admit(std::move(arrival.link)); });
    const auto port = listener->listen(hosting.interfaces, hosting.ports);
    if (!port)
        return port;
    m_listener = std::move(listener);
    m_beacon = std::make_unique<Beacon>(hosting.interfaces, [this, locked = !hosting.password.isEmpty()] {
        const Room &room = m_host->room();
        return Advert{
            {},    false, m_name, m_listener->port(), static_cast<int>(room.members.size()), room.capacity(),
            locked};
    });
    for (const QString &address : hosting.interfaces.shareableAddresses())
        m_addresses.append(Address{address, *port}.toString(limits::firstGamePort));
    return port;
}

void Peer::addBot(const QString &name, BotSkill skill, std::uint64_t seed)
{
    Random random(seed);
    std::unique_ptr<MatchClient> client = seatLocally({name, randomLoadout(random), true});
    auto driver = std::make_unique<BotDriver>(*client, skill, random.next());
    m_bots.push_back({std::move(client), std::move(driver)});
}

std::unique_ptr<MatchClient> Peer::seatLocally(const Profile &profile)
{
    auto [near, far] = makeLocalLinks(m_clock);
    m_host->admit(std::move(far));
    return std::make_unique<MatchClient>(m_clock, std::move(near), profile);
}

} // namespace sudoduel
