#include "tests/simulation/faulty_match.h"

#include "net/link/tcp_link.h"
#include "net/lobby/server/lobby_server.h"
#include "net/lobby/server/store.h"
#include "tests/simulation/seeded_sodium.h"
#include "tests/support/fake_clock.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace sudoduel::test {
namespace {

constexpr Millis step = 200ms;
constexpr Millis longestRun = 8min;

class World
{
public:
    explicit World(std::uint64_t seed)
        : m_plan(FaultPlan::from(seed))
        , m_network(m_clock, seed)
        , m_machines{&m_network.addMachine("192.0.2.1"), &m_network.addMachine("192.0.2.2")}
        , m_third(m_network.addMachine("192.0.2.3"))
    {
        m_network.setConditions(m_plan.conditions);
        m_machines[0]->setFirewalled(m_plan.venue >= FaultPlan::Venue::HostFirewalled);
        m_machines[1]->setFirewalled(m_plan.venue == FaultPlan::Venue::Relayed);
        if (m_plan.hasLobby()) {
            // In memory where that is possible, because the lobby waits for its disk.
            m_folder.emplace((QDir("/dev/shm").exists() ? QString("/dev/shm") : QDir::tempPath())
                             + "/sudoduel-XXXXXX");
            startLobby();
        }
        const Address meetingPoint = m_plan.hasLobby() ? Address{"192.0.2.3", limits::lobbyPort}
                                                       : Address{"192.0.2.1", limits::firstGamePort};
        for (int number = 0; number < 2; ++number)
            m_players[number] =
                std::make_unique<SimulatedPlayer>(m_clock, *m_machines[number], m_plan, number, meetingPoint);
    }

    Aftermath play()
    {
        m_players[0]->start();
        run(2s);
        m_players[1]->start();
        runUntil([this] { return m_players[0]->log().seat && m_players[1]->log().seat; });
        const Millis start = m_clock.now();
        for (const auto &[at, event] : schedule()) {
            // What was to last for good is not waited for.
            if (at > longestRun / 2)
                break;
            run(start + at - m_clock.now());
            event();
        }
        runUntil([this] { return isSettled(0) && isSettled(1); });
        if (m_plan.hasLobby() && m_plan.prospect != FaultPlan::Prospect::Recovers)
            run(limits::loneReportWait + 2s);
        return {{m_players[0]->log(), m_players[1]->log()},
                {m_players[0]->isRunning(), m_players[1]->isRunning()},
                ratedGames()};
    }

private:
    using Schedule = std::multimap<Millis, std::function<void()>>;

    Schedule schedule()
    {
        Schedule events;
        if (m_plan.sabotage)
            events.emplace(m_plan.sabotageAt, [this] { sabotage(); });
        for (const Incident &incident : m_plan.incidents) {
            events.emplace(incident.at, [this, incident] { apply(incident, true); });
            events.emplace(incident.at + incident.duration, [this, incident] { apply(incident, false); });
        }
        return events;
    }

    void apply(const Incident &incident, bool begins)
    {
        Machine &machine = *m_machines[incident.player];
        switch (incident.kind) {
        case Incident::Kind::Cut:
            m_isCut[incident.player] = begins;
            return machine.setOnline(!begins);
        case Incident::Kind::Partition:
            m_partitions += begins ? 1 : -1;
            return m_network.setPartition(*m_machines[0], *m_machines[1], m_partitions > 0);
        case Incident::Kind::Reset:
            return begins ? m_network.resetConnections(machine) : void();
        case Incident::Kind::Kill:
            return begins ? m_players[incident.player]->kill() : m_players[incident.player]->start();
        case Incident::Kind::KillLobby:
            return begins ? killLobby() : startLobby();
        }
    }

    void sabotage()
    {
        if (m_plan.sabotage != Sabotage::StrangerClaimsASeat)
            return m_players[1]->sabotage(*m_plan.sabotage);
        m_stranger = TcpLink::dial({"192.0.2.1", limits::firstGamePort}, {}, limits::fromHost, m_third);
        m_stranger->send(encode(to_host::Rejoin{randomBytes<SeatToken>()}));
        m_stranger->send(encode(to_host::Move{0ms, action::Resign{}}));
    }

    void startLobby()
    {
        m_lobby =
            LobbyServer::start(m_clock, {m_folder->filePath("lobby.sqlite"), "Lobby", Interfaces()}, m_third)
                .value();
    }

    void killLobby()
    {
        m_third.crash();
        m_lobby.reset();
        FakeNetwork::flushDeletes();
    }

    bool isSettled(int number) const
    {
        const SimulatedPlayer &player = *m_players[number];
        return !player.isRunning()
               || (!player.log().results.empty() && (m_isCut[number] || !player.hasReportsToDeliver()));
    }

    std::array<int, 2> ratedGames()
    {
        if (!m_folder)
            return {};
        killLobby();
        const std::unique_ptr<Store> store = Store::open(m_folder->filePath("lobby.sqlite")).value();
        return {store->standingOf(m_players[0]->key()).games, store->standingOf(m_players[1]->key()).games};
    }

    void run(Millis duration)
    {
        for (; duration > 0ms; duration -= step) {
            m_clock.advance(std::min(duration, step));
            for (const auto &player : m_players)
                player->tidyUp();
            FakeNetwork::flushDeletes();
        }
    }

    void runUntil(const std::function<bool()> &condition)
    {
        for (const Millis end = m_clock.now() + longestRun; !condition() && m_clock.now() < end;)
            run(step);
    }

    FaultPlan m_plan;
    FakeClock m_clock;
    FakeNetwork m_network;
    std::array<Machine *, 2> m_machines;
    /// The lobby's, or a stranger's.
    Machine &m_third;
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<LobbyServer> m_lobby;
    std::array<std::unique_ptr<SimulatedPlayer>, 2> m_players;
    LinkPtr m_stranger;
    std::array<bool, 2> m_isCut{};
    int m_partitions = 0;
};

} // namespace

Aftermath playFaultyMatch(std::uint64_t seed)
{
    seedSodium(seed);
    return World(seed).play();
}

Campaign Campaign::run(std::uint64_t first, int count)
{
    Campaign campaign;
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        const FaultPlan plan = FaultPlan::from(seed);
        const Aftermath aftermath = playFaultyMatch(seed);
        // Qt shortens its queue only when asked for every event, and each flush of deletes scans it.
        QCoreApplication::sendPostedEvents();
        if (const QStringList findings = findingsOf(plan, aftermath); !findings.isEmpty())
            campaign.failures.append(QString("%1: %2 (%3) -> %4")
                                         .arg(seed)
                                         .arg(findings.join("; "), plan.describe(), aftermath.describe()));
        campaign.rejoins += aftermath.players[0].rejoins + aftermath.players[1].rejoins;
        campaign.rated += aftermath.ratedGames[0];
        campaign.partedForGood += aftermath.partedForGood() ? 1 : 0;
        const PlayerLog &witness = aftermath.players[aftermath.players[0].results.empty() ? 1 : 0];
        if (!witness.results.empty())
            ++campaign.endings[Match::after(witness.results.front()).finalOutcome().reason];
    }
    return campaign;
}

} // namespace sudoduel::test
