#pragma once

#include "net/lobby/tournament_bot.h"
#include "tests/simulation/fake_network.h"
#include "tests/support/lobby_guest.h"
#include "tests/support/memory_journal.h"

namespace sudoduel::test {

/// A match of a tournament, as one of its players saw it end.
struct SeenMatch
{
    SignedPairing pairing;
    Replay list;
};

/// An entrant's program on one machine, with a disk that outlives it.
class SimulatedEntrant : public QObject
{
public:
    struct Habits
    {
        Profile profile;
        /// What they really take, whatever their profile says.
        Millis pace = 200ms;
        RulesetId rules = RulesetId::Classic;
    };

    SimulatedEntrant(Machine &machine, Address lobby, Habits habits);
    ~SimulatedEntrant() override;

    /// Signs in, and rejoins if the journal says so. It does not enter.
    void start();
    void kill();

    /// Null while the program is not running.
    TournamentEntry *entry() const { return m_entry.get(); }
    LobbyClient *lobby() const { return m_lobby.get(); }
    EntryStatus status() const { return m_entry ? m_entry->status() : EntryStatus::Outside; }
    bool isPlaying() const { return m_bot && m_bot->isPlaying(); }
    Machine &machine() const { return m_machine; }
    const Identity &identity() const { return m_identity; }
    const std::vector<SeenMatch> &matches() const { return m_matches; }
    const QStringList &refusals() const { return m_refusals; }

private:
    void quit();

    Machine &m_machine;
    Address m_address;
    Habits m_habits;
    Identity m_identity;
    ForgetfulMemory m_memory;
    MemoryJournal m_journal;
    std::optional<SignedPairing> m_pairing;
    std::vector<SeenMatch> m_matches;
    QStringList m_refusals;

    std::unique_ptr<LobbyClient> m_lobby;
    std::unique_ptr<TournamentEntry> m_entry;
    std::unique_ptr<TournamentBot> m_bot;
};

} // namespace sudoduel::test
