#pragma once

#include "net/lobby/server/lobby_server.h"
#include "net/lobby/tournament_client.h"
#include "tests/simulation/simulated_entrant.h"

#include <QTemporaryDir>

namespace sudoduel::test {

/// A lobby, an organiser and entrants on imaginary machines, all running the production code.
class TournamentHall
{
public:
    /// With a plan, the lobby opens that tournament as `sudoduel-lobby --tournament` does.
    explicit TournamentHall(std::uint64_t seed, const std::optional<TournamentPlan> &plan = {});
    ~TournamentHall();
    Q_DISABLE_COPY_MOVE(TournamentHall)

    /// Starts their program, and waits for the lobby's answer to their entry. The first is at the lobby's
    /// machine if `isAtLobby`.
    SimulatedEntrant &enter(SimulatedEntrant::Habits habits = {}, bool isAtLobby = false);
    SimulatedEntrant &entrant(int number) const { return *m_entrants.at(number); }
    const std::vector<std::unique_ptr<SimulatedEntrant>> &entrants() const { return m_entrants; }

    /// Signs in and follows at the first call.
    TournamentClient &organiser();
    /// What the organiser has last been told.
    const TournamentState &state() { return organiser().state().value(); }

    /// Gives the message for the user if it cannot start.
    QString startLobby();
    void killLobby();
    LobbyOptions &options() { return m_options; }
    Machine &lobbyMachine() const { return m_lobbyMachine; }
    FakeNetwork &network() { return m_network; }
    Millis now() const { return m_clock.now(); }

    void run(Millis duration);
    /// False if that does not come about in time.
    [[nodiscard]] bool runUntil(const std::function<bool()> &condition, Millis patience = 30min);
    [[nodiscard]] bool runUntil(TournamentPhase phase, Millis patience = 30min);

private:
    Address address() const { return {m_lobbyMachine.address().toString(), limits::lobbyPort}; }

    FakeClock m_clock;
    FakeNetwork m_network;
    Machine &m_lobbyMachine;
    QTemporaryDir m_folder;
    std::optional<Identity> m_organiserIdentity;
    LobbyOptions m_options;
    std::unique_ptr<LobbyServer> m_lobby;
    std::vector<std::unique_ptr<SimulatedEntrant>> m_entrants;
    ForgetfulMemory m_memory;
    std::unique_ptr<LobbyClient> m_organiserLink;
    std::unique_ptr<TournamentClient> m_organiser;
};

} // namespace sudoduel::test
