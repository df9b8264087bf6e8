#include "tests/simulation/faulty_match.h"

#include "net/link/tcp_link.h"
#include "net/lobby/server/lobby_server.h"
#include "net/lobby/server/store.h"
#include "tests/seeding/seeded_sodium.h"
#include "tests/support/fake_clock.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace sudoduel::test {
namespace {

constexpr Millis step = 200ms;
constexpr Millis longestRun = 20min;
constexpr Millis lastEventAt = 4min;
/// Draws can make a series longer than its name, but not by this much.
constexpr std::size_t longestSeries = 20;
constexpr const char *hostAddress = "192.0.2.1";
constexpr const char *outsiderAddress = "192.0.2.99";

class World
{
public:
    World(std::uint64_t seed, FaultPlan plan)
        : m_plan(std::move(plan))
        , m_network(m_clock, seed)
        , m_outsider(m_network.addMachine(outsiderAddress))
    {
        m_network.setConditions(m_plan.conditions);
        for (int number = 0; number < m_plan.players(); ++number) {
            Machine &machine = m_network.addMachine(QString("192.0.2.%1").arg(number + 1));
            machine.setFirewalled(
                m_plan.venue >= (number == 0 ? FaultPlan::Venue::HostFirewalled : FaultPlan::Venue::Relayed));
            machine.setSparePorts(m_plan.standsBy);
            m_sites.push_back({&machine});
        }
        if (m_plan.hasLobby()) {
            m_lobbyMachine = m_plan.lobbyOwner ? m_sites[*m_plan.lobbyOwner].machine : &m_outsider;
            // In memory where that is possible, because the lobby waits for its disk.
            m_folder.emplace((QDir("/dev/shm").exists() ? QString("/dev/shm") : QDir::tempPath())
                             + "/sudoduel-XXXXXX");
            startLobby();
        }
        const Address meetingPoint = m_plan.hasLobby()
                                         ? Address{m_lobbyMachine->address().toString(), limits::lobbyPort}
                                         : Address{hostAddress, limits::firstGamePort};
        for (int number = 0; Site & site : m_sites)
            site.player = std::make_unique<SimulatedPlayer>(site.machine->clock(), *site.machine, m_plan,
                                                            number++, meetingPoint);
    }

    Aftermath play()
    {
        m_sites.front().player->start();
        for (const Site &site : std::span(m_sites).subspan(1)) {
            run(2s);
            site.player->start();
        }
        for (int match = 0; match < m_plan.matchesBefore; ++match) {
            awaitPeacefulMatch();
            playAgain();
        }
        runUntilAll([](const Site &site) { return site.player->log().seat.has_value(); });
        const Millis start = m_clock.now();
        for (const auto &[at, event] : schedule()) {
            // What was to last for good is not waited for.
            if (at > lastEventAt)
                break;
            run(start + at - m_clock.now());
            event();
        }
        runUntilAll([this](const Site &site) { return isSettled(site); });
        if (m_plan.hasLobby() && m_plan.prospect != FaultPlan::Prospect::Recovers)
            run(limits::loneReportWait + 2s);
        Aftermath result = aftermath();
        if (m_plan.isSeries())
            result.series = finishSeries();
        return result;
    }

private:
    using Schedule = std::multimap<Millis, std::function<void()>>;

    struct Site
    {
        Machine *machine = nullptr;
        std::unique_ptr<SimulatedPlayer> player;
        bool isCut = false;
        /// How many lie between it and the host.
        int partitions = 0;
        int kills = 0;
    };

    void playAgain()
    {
        for (const Site &site : m_sites)
            site.player->playAgain();
    }

    void awaitPeacefulMatch()
    {
        runUntilAll([](const Site &site) { return !site.player->log().results.empty(); });
        run(2s);
        noteSeries();
    }

    void noteSeries()
    {
        SeriesStage &stage = m_series.emplace_back();
        if (const std::vector<Replay> &lists = m_sites.front().player->log().results; !lists.empty())
            stage.winner = Match::after(lists.front()).finalOutcome().winner;
        for (const Site &site : m_sites) {
            if (const std::optional<Room> room = site.player->room())
                stage.rooms.push_back(*room);
        }
    }

    std::vector<SeriesStage> finishSeries()
    {
        // By then the room has given up on whoever is still away.
        run(limits::goneAfter + 5s);
        noteSeries();
        while (m_series.back().hasEveryone() && m_series.size() < longestSeries
               && !m_series.back().rooms.front().series.winner(m_plan.settings.bestOf)) {
            playAgain();
            awaitPeacefulMatch();
        }
        return m_series;
    }

    Schedule schedule()
    {
        Schedule events;
        if (m_plan.sabotage)
            events.emplace(m_plan.sabotageAt, [this] { sabotage(); });
        for (const Incident &planned : m_plan.incidents) {
            const auto incident = std::make_shared<Incident>(planned);
            events.emplace(planned.at, [this, incident] { begin(*incident); });
            events.emplace(planned.at + planned.duration, [this, incident] { apply(*incident, false); });
        }
        return events;
    }

    void begin(Incident &incident)
    {
        for (int player = 1; player < m_plan.players() && incident.player == Incident::heir; ++player) {
            if (m_sites[player].player->hosts())
                incident.player = player;
        }
        m_begun.push_back(incident);
        apply(incident, true);
    }

    void apply(const Incident &incident, bool begins)
    {
        if (incident.player == Incident::heir)
            return;
        Site &site = m_sites[incident.player];
        switch (incident.kind) {
        case Incident::Kind::Cut:
            site.isCut = begins;
            return site.machine->setOnline(!begins);
        case Incident::Kind::Partition:
            return partition(incident.player, begins);
        case Incident::Kind::Reset:
            return begins ? m_network.resetConnections(*site.machine) : void();
        case Incident::Kind::Kill:
            return setKilled(incident.player, begins);
        case Incident::Kind::KillLobby:
            return m_plan.lobbyOwner ? setKilled(*m_plan.lobbyOwner, begins)
                                     : (begins ? killLobby() : startLobby());
        case Incident::Kind::Sleep:
            site.player->setAsleep(begins);
            return begins ? site.machine->sleep(m_clock.now() + incident.duration) : site.machine->wake();
        case Incident::Kind::Quit:
            return site.player->quit();
        case Incident::Kind::Resign:
            return begins ? site.player->resign() : void();
        case Incident::Kind::Split:
            return split(incident.farSide, begins);
        }
    }

    void split(int farSide, bool begins)
    {
        std::vector<Machine *> near{&m_outsider};
        std::vector<Machine *> far;
        for (int player = 0; player < m_plan.players(); ++player)
            ((farSide >> player & 1) != 0 ? far : near).push_back(m_sites[player].machine);
        for (Machine *one : near) {
            for (Machine *other : far)
                m_network.setPartition(*one, *other, begins);
        }
    }

    /// A lobby on the same machine goes and comes with the player, as one that their window runs does.
    void setKilled(int player, bool killed)
    {
        Site &site = m_sites[player];
        site.kills += killed ? 1 : -1;
        if (site.kills != (killed ? 1 : 0))
            return;
        if (m_plan.lobbyOwner == player)
            killed ? killLobby() : startLobby();
        killed ? site.player->kill() : site.player->start();
    }

    void partition(int player, bool begins)
    {
        for (int guest = 1; guest < m_plan.players(); ++guest) {
            Site &site = m_sites[guest];
            if (player != 0 && player != guest)
                continue;
            site.partitions += begins ? 1 : -1;
            m_network.setPartition(*m_sites.front().machine, *site.machine, site.partitions > 0);
        }
    }

    void sabotage()
    {
        if (m_plan.sabotage != Sabotage::StrangerClaimsASeat)
            return m_sites[1].player->sabotage(*m_plan.sabotage);
        m_stranger = TcpLink::dial({hostAddress, limits::firstGamePort}, {}, limits::fromHost, m_outsider);
        m_stranger->send(encode(to_host::Rejoin{randomBytes<SeatToken>()}));
        m_stranger->send(encode(to_host::Move{0ms, action::Resign{}}));
    }

    void startLobby()
    {
        m_lobby =
            LobbyServer::start(m_lobbyMachine->clock(),
                               {m_folder->filePath("lobby.sqlite"), "Lobby", Interfaces()}, *m_lobbyMachine)
                .value();
    }

    void killLobby()
    {
        m_lobbyMachine->crash();
        m_lobby.reset();
        FakeNetwork::flushDeletes();
    }

    bool isSettled(const Site &site) const
    {
        const PlayerLog &log = site.player->log();
        const Site *owner = m_plan.lobbyOwner ? &m_sites[*m_plan.lobbyOwner] : nullptr;
        const bool hasLostTheLobby =
            site.isCut || (owner && (owner->isCut || owner->kills > 0 || owner->player->log().isAsleep));
        return !log.isRunning || log.isAsleep
               || (!log.results.empty() && (hasLostTheLobby || !site.player->hasReportsToDeliver()));
    }

    Aftermath aftermath()
    {
        killLobby();
        const std::unique_ptr<Store> store =
            m_folder ? Store::open(m_folder->filePath("lobby.sqlite")).value() : nullptr;
        Aftermath aftermath{.incidents = m_begun};
        for (const Site &site : m_sites) {
            PlayerLog &log = aftermath.players.emplace_back(site.player->log());
            log.ratedGames = store ? store->standingOf(site.player->key()).games : 0;
            log.disputes = store ? store->standingOf(site.player->key()).conflicts : 0;
            if (log.ratedGames > 0)
                log.score = store->historyOf(site.player->key(), 1).at(0).score;
        }
        return aftermath;
    }

    void run(Millis duration)
    {
        for (; duration > 0ms; duration -= step) {
            m_clock.advance(std::min(duration, step));
            for (const Site &site : m_sites)
                site.player->tidyUp();
            FakeNetwork::flushDeletes();
        }
    }

    void runUntilAll(const std::function<bool(const Site &)> &condition)
    {
        const Millis end = m_clock.now() + longestRun;
        while (!std::ranges::all_of(m_sites, condition) && m_clock.now() < end)
            run(step);
    }

    FaultPlan m_plan;
    FakeClock m_clock;
    FakeNetwork m_network;
    /// A stranger's, and the lobby's unless a player runs that.
    Machine &m_outsider;
    Machine *m_lobbyMachine = &m_outsider;
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<LobbyServer> m_lobby;
    std::vector<Site> m_sites;
    LinkPtr m_stranger;
    std::vector<Incident> m_begun;
    std::vector<SeriesStage> m_series;
};

std::vector<Mode> modesWith(RulesetId rules)
{
    std::vector<Mode> modes;
    for (const ModeRule &rule : modeRules) {
        // A race has one set of rules, and a campaign of its own.
        if ((rules == RulesetId::Classic && !rule.hasPlaces) || RoomSettings{rule.mode}.allowsStandard())
            modes.push_back(rule.mode);
    }
    return modes;
}

} // namespace

Aftermath playFaultyMatch(std::uint64_t seed, Mode mode, RulesetId rules)
{
    return playFaultyMatch(seed, FaultPlan::from(seed, mode, rules));
}

Aftermath playFaultyMatch(std::uint64_t seed, const FaultPlan &plan)
{
    seedSodium(seed);
    return World(seed, plan).play();
}

void Tally::add(const Aftermath &aftermath)
{
    ++matches;
    series += aftermath.series.empty() ? 0 : 1;
    seriesWon += !aftermath.series.empty() && aftermath.series.back().hasEveryone() ? 1 : 0;
    rated += aftermath.players.front().ratedGames;
    partedForGood += aftermath.partedForGood() ? 1 : 0;
    for (const PlayerLog &log : aftermath.players)
        rejoins += log.rejoins;
    const auto witness =
        std::ranges::find_if(aftermath.players, [](const PlayerLog &log) { return !log.results.empty(); });
    if (witness == aftermath.players.end())
        return;
    const Replay &list = witness->results.front();
    ++endings[Match::after(list).finalOutcome().reason];
    evened += list.setup.ruleset != RulesetId::Classic && isEvened(list.setup) ? 1 : 0;
    std::set<SeatIndex> vacated;
    for (const Command &command : list.commands) {
        timeOuts += isA<action::TimeOut>(command.action) ? 1 : 0;
        standInMoves += vacated.contains(command.seat) && !isVerdict(command.action) ? 1 : 0;
        if (isA<action::Takeover>(command.action))
            vacated.insert(command.seat);
    }
    takeovers += static_cast<int>(vacated.size());
}

Campaign Campaign::run(std::uint64_t first, int count, std::optional<Mode> only, RulesetId rules)
{
    const std::vector<Mode> modes = modesWith(rules);
    Campaign campaign;
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        const Mode mode = only.value_or(modes[seed % modes.size()]);
        const FaultPlan plan = FaultPlan::from(seed, mode, rules);
        const Aftermath aftermath = playFaultyMatch(seed, mode, rules);
        // Qt shortens its queue only when asked for every event, and each flush of deletes scans it.
        QCoreApplication::sendPostedEvents();
        if (const QStringList findings = findingsOf(plan, aftermath); !findings.isEmpty())
            campaign.failures.append(
                QString("%1 %2: %3 (%4) -> %5")
                    .arg(seed)
                    .arg(idOf(mode).data(), findings.join("; "), plan.describe(), aftermath.describe()));
        Tally &tally = campaign.tallies[mode];
        tally.add(aftermath);
        tally.sharedMachines += plan.lobbyOwner ? 1 : 0;
        tally.sleeps +=
            static_cast<int>(std::ranges::count(plan.incidents, Incident::Kind::Sleep, &Incident::kind));
    }
    return campaign;
}

} // namespace sudoduel::test
