#include "tests/simulation/simulated_player.h"

#include "core/bot/ability_choice.h"
#include "net/client/bot_driver.h"
#include "net/lobby/matchmaker.h"
#include "net/lobby/rejoin.h"
#include "net/peer/direct_reconnector.h"
#include "net/wire/fresh_seed.h"

namespace sudoduel::test {

SimulatedPlayer::SimulatedPlayer(Clock &clock, Machine &machine, const FaultPlan &plan, int number,
                                 Address meetingPoint)
    : m_clock(clock)
    , m_machine(machine)
    , m_plan(plan)
    , m_number(number)
    , m_meetingPoint(std::move(meetingPoint))
{
    Random random(freshSeed());
    m_profile = {QString("Bot %1").arg(number), randomLoadout(random), true};
    if (plan.settings.ruleset != RulesetId::Classic)
        m_profile.pace = plan.claimedPace(number);
}

SimulatedPlayer::~SimulatedPlayer()
{
    quit();
}

void SimulatedPlayer::start()
{
    m_log.isRunning = true;
    if (m_plan.hasLobby()) {
        m_lobby = std::make_unique<LobbyClient>(
            m_clock, LobbyLogin{m_meetingPoint, {}, m_identity, m_profile.name, true}, m_memory, m_machine);
        m_lobby->persist();
    }
    if (const std::optional<UnfinishedMatch> match = m_journal.read())
        play(rejoin(m_clock, *match, m_journal, Interfaces(), m_lobby.get(), m_machine));
    else if (!m_log.seat)
        findMatch();
}

void SimulatedPlayer::findMatch()
{
    if (m_lobby) {
        m_matchmaker = std::make_unique<Matchmaker>(*m_lobby, Interfaces(), &m_journal);
        connect(m_matchmaker.get(), &Matchmaker::seated, this, [this] { play(m_matchmaker->takePeer()); });
        m_matchmaker->quickPlay(m_profile, m_plan.settings.mode, m_plan.settings.ruleset);
    } else if (m_number == 0) {
        auto peer = std::make_unique<Peer>(m_clock, m_profile, m_plan.settings);
        peer->listen({Interfaces()}, m_machine).value();
        for (int bot = 0; bot < m_plan.ownBots; ++bot)
            peer->addBot(QString("Own bot %1").arg(bot), {m_plan.paces.front(), 4, 15}, freshSeed());
        play(std::move(peer));
    } else if (m_plan.sabotage && m_number == 1) {
        const auto reconnector = std::make_shared<DirectReconnector>(m_machine, m_meetingPoint, QString());
        m_saboteur = new Saboteur(reconnector->dial());
        auto peer = std::make_unique<Peer>(m_clock, m_profile, LinkPtr(m_saboteur.data()));
        peer->setReconnector(reconnector);
        play(std::move(peer));
    } else {
        auto peer = Peer::join(m_clock, m_profile, m_meetingPoint, {}, Entrance::Play, m_machine);
        peer->standBy(Interfaces(), m_machine);
        play(std::move(peer));
    }
}

void SimulatedPlayer::play(std::unique_ptr<Peer> peer)
{
    m_peer = std::move(peer);
    m_peer->keepJournal(m_journal);
    // Of the first two, one is a guest. The others would only deal the same puzzles yet again.
    if (m_number > 1)
        m_peer->client().trustDraws();
    const MatchClient *client = &m_peer->client();
    const auto noteSeat = [this, client] { m_log.seat = client->match()->seat(); };
    if (client->isPlaying())
        noteSeat();
    connect(client, &MatchClient::matchStarted, this, noteSeat);
    connect(client, &MatchClient::moving, this,
            [this](const to_host::Move &move) { m_log.made.push_back(move.action); });
    connect(client, &MatchClient::confirmed, this, [this, client](const Command &command) {
        m_log.confirmed.emplace_back(client->match()->replay().commands.size() - 1, command);
    });
    connect(client, &MatchClient::rejoined, this, [this] { ++m_log.rejoins; });
    connect(client, &MatchClient::hostChanged, this, [this] { ++m_log.hostChanges; });
    connect(client, &MatchClient::matchFinished, this, [this, client] {
        m_log.results.push_back(client->match()->replay());
        m_log.endedAlone = !client->isInRoom();
        m_log.lastHost = client->isWithoutHost() ? std::nullopt : std::optional(client->hostSeat());
        m_driver.reset();
    });
    startBot();
}

void SimulatedPlayer::playAgain()
{
    m_log = {.isRunning = true};
    startBot();
}

std::optional<Room> SimulatedPlayer::room() const
{
    return m_peer && !m_log.isAsleep && m_peer->client().isInRoom() ? std::optional(m_peer->client().room())
                                                                    : std::nullopt;
}

bool SimulatedPlayer::hosts() const
{
    return m_peer && m_peer->host() && m_peer->client().isPlaying();
}

void SimulatedPlayer::startBot()
{
    m_driver =
        std::make_unique<BotDriver>(m_peer->client(), BotSkill{m_plan.paces[m_number], 4, 15}, freshSeed());
}

void SimulatedPlayer::tidyUp()
{
    if (!m_plan.lingers && !m_log.results.empty())
        m_peer.reset();
}

void SimulatedPlayer::sabotage(Sabotage sabotage)
{
    if (m_saboteur && m_peer && m_peer->client().isPlaying())
        m_saboteur->commit(sabotage, m_peer->client().matchTime());
}

void SimulatedPlayer::resign()
{
    if (m_peer && !m_log.isAsleep && m_peer->client().isPlaying())
        m_peer->client().act(action::Resign{});
}

void SimulatedPlayer::kill()
{
    m_machine.crash();
    // No destructor runs in a killed program.
    const QByteArrayList onDisk = m_journal.lines;
    quit();
    m_journal.lines = onDisk;
}

void SimulatedPlayer::quit()
{
    m_log.isRunning = false;
    m_driver.reset();
    m_peer.reset();
    m_matchmaker.reset();
    m_lobby.reset();
    FakeNetwork::flushDeletes();
}

} // namespace sudoduel::test
