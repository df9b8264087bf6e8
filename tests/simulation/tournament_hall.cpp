#include "tests/simulation/tournament_hall.h"

#include "tests/seeding/seeded_sodium.h"

namespace sudoduel::test {
namespace {

constexpr Millis hallStep = 250ms;

} // namespace

TournamentHall::TournamentHall(std::uint64_t seed, const std::optional<TournamentPlan> &plan)
    : m_network(m_clock, seed)
    , m_lobbyMachine(m_network.addMachine("192.0.2.200"))
    // In memory where that is possible, because the lobby waits for its disk.
    , m_folder((QDir("/dev/shm").exists() ? QString("/dev/shm") : QDir::tempPath()) + "/sudoduel-XXXXXX")
{
    seedSodium(seed);
    m_options = {.databasePath = m_folder.filePath("lobby.sqlite"),
                 .name = "Hall",
                 .interfaces = Interfaces(),
                 .organiser = m_organiserIdentity.emplace().key(),
                 .tournament = plan};
    if (const QString problem = startLobby(); !problem.isEmpty())
        qFatal("%s", qPrintable(problem));
}

TournamentHall::~TournamentHall()
{
    killLobby();
}

SimulatedEntrant &TournamentHall::enter(SimulatedEntrant::Habits habits, bool isAtLobby)
{
    const auto number = m_entrants.size();
    if (habits.profile.name.isEmpty())
        habits.profile = {QString("Entrant %1").arg(number), defaultLoadout, true, 1500, habits.profile.pace};
    Machine &machine =
        isAtLobby ? m_lobbyMachine : m_network.addMachine(QString("192.0.2.%1").arg(number + 1));
    SimulatedEntrant &entrant =
        *m_entrants.emplace_back(std::make_unique<SimulatedEntrant>(machine, address(), std::move(habits)));
    entrant.start();
    entrant.entry()->enter();
    for (int look = 0;
         look < 1000 && entrant.status() == EntryStatus::Outside && entrant.refusals().isEmpty(); ++look)
        run(20ms);
    return entrant;
}

TournamentClient &TournamentHall::organiser()
{
    if (!m_organiser) {
        m_organiserLink = std::make_unique<LobbyClient>(
            m_clock, LobbyLogin{address(), {}, *m_organiserIdentity, "Organiser"}, m_memory,
            m_network.addMachine("192.0.2.201"));
        m_organiserLink->persist();
        m_organiser = std::make_unique<TournamentClient>(*m_organiserLink);
    }
    return *m_organiser;
}

QString TournamentHall::startLobby()
{
    auto lobby = LobbyServer::start(m_lobbyMachine.clock(), m_options, m_lobbyMachine);
    if (!lobby)
        return lobby.error().message;
    m_lobby = *std::move(lobby);
    return {};
}

void TournamentHall::killLobby()
{
    m_lobbyMachine.crash();
    m_lobby.reset();
    FakeNetwork::flushDeletes();
}

void TournamentHall::run(Millis duration)
{
    for (; duration > 0ms; duration -= hallStep) {
        m_clock.advance(std::min(duration, hallStep));
        FakeNetwork::flushDeletes();
    }
}

bool TournamentHall::runUntil(const std::function<bool()> &condition, Millis patience)
{
    for (const Millis end = now() + patience; !condition(); run(hallStep)) {
        if (now() >= end)
            return false;
    }
    return true;
}

bool TournamentHall::runUntil(TournamentPhase phase, Millis patience)
{
    return runUntil([&] { return organiser().state() && state().phase == phase; }, patience);
}

} // namespace sudoduel::test
