#pragma once

#include "core/bot/skill.h"
#include "tests/simulation/fault_plan.h"
#include "tests/support/lobby_guest.h"
#include "tests/support/memory_journal.h"

#include <QPointer>

namespace sudoduel {
class BotDriver;
class Matchmaker;
class Peer;
} // namespace sudoduel

namespace sudoduel::test {

/// What was seen of a player, across all their restarts.
struct PlayerLog
{
    std::optional<SeatIndex> seat;
    std::vector<Action> made;
    /// Each command that they were ever told of, with its place in the list.
    std::vector<std::pair<std::size_t, Command>> confirmed;
    std::vector<Replay> results;
    int rejoins = 0;
    int hostChanges = 0;
    /// Nobody, if they lost one and found no other.
    std::optional<SeatIndex> lastHost = 0;
    /// Their list was closed by themselves, not by the host.
    bool endedAlone = false;
    /// Whether their program is running.
    bool isRunning = false;
    bool isAsleep = false;
    /// From the lobby's database.
    int ratedGames = 0;
    int disputes = 0;
    std::optional<PastMatch::Score> score;
};

/// A bot's program on one machine, with a disk that outlives it.
class SimulatedPlayer : public QObject
{
public:
    /// Player 0 hosts a direct game. `meetingPoint` is that host, or the lobby.
    SimulatedPlayer(Clock &clock, Machine &machine, const FaultPlan &plan, int number, Address meetingPoint);
    ~SimulatedPlayer() override;

    /// Rejoins if the journal says so, looks for a match if there has been none, and signs in regardless.
    void start();
    /// Forgets the match that has ended, and is ready for another in the same room.
    void playAgain();
    void resign();
    void kill();
    void quit();
    void setAsleep(bool asleep) { m_log.isAsleep = asleep; }
    /// As its event loop would, between events.
    void tidyUp();

    const PlayerLog &log() const { return m_log; }
    /// Nothing unless their program is awake and in one.
    std::optional<Room> room() const;
    bool hosts() const;
    const PublicKey &key() const { return m_identity.key(); }
    bool hasReportsToDeliver() const { return !m_memory.reports.empty(); }
    void sabotage(Sabotage sabotage);

private:
    void findMatch();
    void play(std::unique_ptr<Peer> peer);
    void startBot();

    Clock &m_clock;
    Machine &m_machine;
    const FaultPlan &m_plan;
    int m_number;
    Address m_meetingPoint;
    Profile m_profile;
    Identity m_identity;
    ForgetfulMemory m_memory;
    MemoryJournal m_journal;
    PlayerLog m_log;

    std::unique_ptr<LobbyClient> m_lobby;
    std::unique_ptr<Matchmaker> m_matchmaker;
    std::unique_ptr<Peer> m_peer;
    std::unique_ptr<BotDriver> m_driver;
    QPointer<Saboteur> m_saboteur;
};

} // namespace sudoduel::test
