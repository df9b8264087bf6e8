#include "net/lobby/server/house_bots.h"

#include "core/bot/ability_choice.h"
#include "net/link/local_link.h"
#include "net/lobby/brief_memory.h"
#include "net/lobby/rejoin.h"
#include "net/lobby/server/bot_journal.h"
#include "net/lobby/tournament_bot.h"
#include "net/wire/fresh_seed.h"
#include "net/wire/stored_tournament.h"
#include "net/wire/text.h"

#include <QCoreApplication>

namespace sudoduel {
namespace {

/// Those of people at a party.
constexpr std::array<Pace, 4> housePaces{7500ms, 6000ms, 9000ms, 5000ms};

/// Where people wait for the result of two bots. In an arena nobody does, and haste would earn points.
constexpr int hasteAmongBots = 4;

} // namespace

class HouseBots::HouseBot
{
public:
    HouseBot(Clock &clock, const LobbyLogin &login, const Ground &ground, int number,
             const TournamentRecord &record, Random random)
        : m_skill(skillOfPace(housePaces[(number - 1) % housePaces.size()]))
        , m_journal(ground.journalFolder + u'/' + QString::number(number))
        , m_lobby(clock, login, m_memory, ground.network)
        , m_entry(m_lobby, ground.interfaces,
                  {login.name, randomLoadout(random), true, m_skill.rating, m_skill.pace}, &m_journal)
        , m_bot(clock, m_entry, m_skill, random.next())
    {
        m_lobby.persist();
        if (record.tournament().plan().kind != TournamentKind::Arena)
            m_bot.setSkillAmongBots(skillOfPace(m_skill.pace / hasteAmongBots));
        const std::optional<UnfinishedMatch> match = m_journal.takeUp(clock);
        if (match && match->opening.pairing && match->opening.pairing->tournament == record.id())
            m_bot.play(rejoin(clock, *match, m_journal, ground.interfaces, &m_lobby, ground.network));
    }

    /// A lobby that is stopped may be started again in time, as one that is killed may.
    ~HouseBot() { m_journal.close(); }
    Q_DISABLE_COPY_MOVE(HouseBot)

private:
    BotSkill m_skill;
    BotJournal m_journal;
    BriefMemory m_memory;
    LobbyClient m_lobby;
    TournamentEntry m_entry;
    TournamentBot m_bot;
};

HouseBots::HouseBots(Clock &clock, const Identity &lobby, Ground ground)
    : m_clock(clock)
    , m_lobby(lobby)
    , m_ground(std::move(ground))
{}

HouseBots::~HouseBots() = default;

Entrant HouseBots::entrantFor(const TournamentId &tournament, int number) const
{
    const QString name = QCoreApplication::translate("Tournament", "Bot %1").arg(number);
    return {entrantKeyOf(identityOf(tournament, number).key()),
            tidyLine(name, limits::nameLength).toStdString(), true, number};
}

void HouseBots::runFor(const TournamentRecord &record)
{
    std::erase_if(m_bots, [&record](const auto &bot) { return !record.entrantWith(bot.first); });
    const Tournament &tournament = record.tournament();
    for (EntrantIndex index = 0; index < std::ssize(tournament.entrants()); ++index) {
        const Entrant &entrant = tournament.entrants()[index];
        if (entrant.houseNumber && !m_bots.contains(record.keyOf(index)) && tournament.hasMoreToPlay(index))
            m_bots[record.keyOf(index)] = makeBot(record, entrant);
    }
}

Identity HouseBots::identityOf(const TournamentId &tournament, int number) const
{
    const Digest secret = digestOf("SudoDuel house bot" + m_lobby.seed().toByteArray()
                                   + tournament.toByteArray() + QByteArray::number(number));
    return Identity(IdentitySeed{secret.data});
}

std::unique_ptr<HouseBots::HouseBot> HouseBots::makeBot(const TournamentRecord &record,
                                                        const Entrant &entrant)
{
    const Interfaces &interfaces = m_ground.interfaces;
    const QHostAddress here =
        interfaces.isConfined() ? interfaces.addresses().value(0) : QHostAddress(QHostAddress::LocalHost);
    const auto makeLink = [this, here] {
        auto [near, far] = makeLocalLinks(m_clock);
        m_ground.admit({std::move(far), here, here});
        return std::move(near);
    };
    const LobbyLogin login{
        {here.toString(), m_ground.port},     {},   identityOf(record.id(), *entrant.houseNumber),
        QString::fromStdString(entrant.name), true, makeLink};
    const auto seed = freshSeed();
    return std::make_unique<HouseBot>(m_clock, login, m_ground, *entrant.houseNumber, record, Random(seed));
}

} // namespace sudoduel
