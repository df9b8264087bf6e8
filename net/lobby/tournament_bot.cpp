#include "net/lobby/tournament_bot.h"

#include "net/client/bot_driver.h"

namespace sudoduel {

TournamentBot::TournamentBot(Clock &clock, TournamentEntry &entry, BotSkill skill, std::uint64_t seed)
    : m_clock(clock)
    , m_skill(skill)
    , m_skillAmongBots(skill)
    , m_random(seed)
    , m_leaveTimer(clock.makeTimer([this] {
        m_peer.reset();
        emit becameIdle();
    }))
{
    connect(&entry, &TournamentEntry::seated, this, [this, &entry] { play(entry.takePeer()); });
}

TournamentBot::~TournamentBot() = default;

void TournamentBot::play(std::unique_ptr<Peer> peer)
{
    m_leaveTimer->stop();
    m_driver.reset();
    m_peer = std::move(peer);
    const bool isAmongBots = std::ranges::all_of(m_peer->client().room().members,
                                                 [](const Member &member) { return member.profile.bot; });
    m_driver = std::make_unique<BotDriver>(m_peer->client(), isAmongBots ? m_skillAmongBots : m_skill,
                                           m_random.next());
    connect(&m_peer->client(), &MatchClient::matchFinished, this, &TournamentBot::finish,
            Qt::SingleShotConnection);
}

void TournamentBot::finish()
{
    m_driver.reset();
    // Not yet: this is one of the peer's signals, and a host has still to tell its guest.
    m_leaveTimer->startAt(m_clock.now() + 1ms);
    emit played(m_peer->client());
}

} // namespace sudoduel
