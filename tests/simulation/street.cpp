#include "tests/simulation/street.h"

#include "tests/seeding/seeded_sodium.h"
#include "tests/support/fixtures.h"

namespace sudoduel::test {

Resident::Resident(Street &street, const QString &ownName, const QString &ipv4)
    : name(ownName)
    , machine(street.network.addMachine(ipv4))
    , endpoint{machine.address().toIPv4Address(), limits::firstGamePort}
    , m_street(street)
{}

Resident::~Resident()
{
    stop();
}

void Resident::start()
{
    lan = m_street.lan.plugIn(endpoint);
    neighbourhood =
        std::make_unique<Neighbourhood>(machine.clock(), *lan, identity, [this](const PublicKey &key) {
            return regardFor(key) == Challenges::Regard::Friend;
        });
    // A given puzzle, since dealing one would take most of a run's time.
    const Challenges::Player player{[this] { return Profile{name}; },
                                    std::bind_front(&Resident::regardFor, this),
                                    RoomSettings{.puzzle = gridOf(exampleLine)}, Interfaces()};
    challenges = std::make_unique<Challenges>(machine.clock(), *neighbourhood, player, machine);
    connect(challenges.get(), &Challenges::changed, this, [this] {
        if (onChallengeChanged)
            onChallengeChanged();
    });
    connect(challenges.get(), &Challenges::failed, this,
            [this](Challenges::Failure failure) { failures.push_back(failure); });
    connect(challenges.get(), &Challenges::seated, this, [this] {
        peer = challenges->takePeer();
        ++matches;
        tellPresence();
        if (onSeated)
            onSeated();
    });
    tellPresence();
}

void Resident::kill()
{
    machine.crash();
    m_street.lan.setCutOff(endpoint.host, true);
    stop();
    setOnline(true);
}

void Resident::setOnline(bool online)
{
    machine.setOnline(online);
    m_street.lan.setCutOff(endpoint.host, !online);
}

void Resident::setHidden(bool hidden)
{
    isHidden = hidden;
    tellPresence();
}

void Resident::leaveMatch()
{
    peer.reset();
    tellPresence();
}

bool Resident::sees(const Resident &other) const
{
    return neighbourhood->find(other.identity.key()).has_value();
}

void Resident::challenge(const Resident &other) const
{
    if (const std::optional<Neighbour> neighbour = neighbourhood->find(other.identity.key()))
        challenges->challenge(*neighbour);
}

std::optional<Challenges::Stage> Resident::stage() const
{
    return challenges->current() ? std::optional(challenges->current()->stage) : std::nullopt;
}

Challenges::Regard Resident::regardFor(const PublicKey &key) const
{
    return regards.contains(key) ? regards.at(key) : Challenges::Regard::Stranger;
}

void Resident::tellPresence() const
{
    const Presence presence{name, 0, peer ? Activity::Playing : Activity::Free};
    neighbourhood->setPresence(isHidden ? std::nullopt : std::optional(presence));
    challenges->setPresence(presence);
}

void Resident::stop()
{
    peer.reset();
    challenges.reset();
    neighbourhood.reset();
    lan.reset();
    FakeNetwork::flushDeletes();
}

Street::Street(std::uint64_t seed)
    : network(clock, seed)
    , lan(clock, seed + 1)
{
    seedSodium(seed);
    network.setConditions({.delay = 1ms});
}

Street::~Street() = default;

Resident &Street::add(const QString &name)
{
    residents.push_back(
        std::make_unique<Resident>(*this, name, QString("10.0.0.%1").arg(residents.size() + 1)));
    residents.back()->start();
    return *residents.back();
}

void Street::run(Millis time)
{
    for (const Millis end = clock.now() + time; clock.now() < end;) {
        clock.advance(std::min<Millis>(end - clock.now(), 100ms));
        FakeNetwork::flushDeletes();
    }
}

} // namespace sudoduel::test
