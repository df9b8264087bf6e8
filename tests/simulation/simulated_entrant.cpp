#include "tests/simulation/simulated_entrant.h"

#include "net/lobby/rejoin.h"
#include "net/wire/fresh_seed.h"

namespace sudoduel::test {

SimulatedEntrant::SimulatedEntrant(Machine &machine, Address lobby, Habits habits)
    : m_machine(machine)
    , m_address(std::move(lobby))
    , m_habits(std::move(habits))
{}

SimulatedEntrant::~SimulatedEntrant()
{
    quit();
}

void SimulatedEntrant::start()
{
    Clock &clock = m_machine.clock();
    const Profile &profile = m_habits.profile;
    m_lobby = std::make_unique<LobbyClient>(
        clock, LobbyLogin{m_address, {}, m_identity, profile.name, profile.bot}, m_memory, m_machine);
    m_lobby->persist();
    m_entry = std::make_unique<TournamentEntry>(*m_lobby, Interfaces(), profile, &m_journal, m_habits.rules);
    connect(m_entry.get(), &TournamentEntry::seated, this, [this] { m_pairing = m_entry->pairing(); });
    connect(m_entry.get(), &TournamentEntry::failed, this,
            [this](const QString &why) { m_refusals.append(why); });
    m_bot = std::make_unique<TournamentBot>(clock, *m_entry, BotSkill{m_habits.pace, 4, 0}, freshSeed());
    connect(m_bot.get(), &TournamentBot::played, this, [this](const MatchClient &client) {
        m_matches.push_back({m_pairing.value(), client.match()->replay()});
    });
    if (const std::optional<UnfinishedMatch> match = m_journal.read()) {
        m_pairing = match->opening.pairing;
        m_bot->play(rejoin(clock, *match, m_journal, Interfaces(), m_lobby.get(), m_machine));
    }
}

void SimulatedEntrant::kill()
{
    m_machine.crash();
    // No destructor runs in a killed program.
    const QByteArrayList onDisk = m_journal.lines;
    quit();
    m_journal.lines = onDisk;
}

void SimulatedEntrant::quit()
{
    m_bot.reset();
    m_entry.reset();
    m_lobby.reset();
    FakeNetwork::flushDeletes();
}

} // namespace sudoduel::test
