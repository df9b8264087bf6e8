#include "net/lobby/server/quick_play.h"

#include "core/ranking/team_split.h"

namespace sudoduel {
namespace {

constexpr Millis publishInterval = 500ms;

} // namespace

QuickPlay::QuickPlay(Clock &clock, const Identity &lobby, Introducer &introducer)
    : m_clock(clock)
    , m_lobby(lobby)
    , m_introducer(introducer)
    , m_groupTimer(clock.makeTimer([this] { formGroups(); }))
    , m_publishTimer(clock.makeTimer([this] { publishSizes(); }))
{}

void QuickPlay::add(Player &player, Mode mode, double rating)
{
    remove(player);
    m_waiters[player.id] = {&player, mode, rating};
    m_queues.try_emplace(mode, ruleOf(mode).fewestSeats).first->second.add(player.id, rating, m_clock.now());
    formGroups();
}

void QuickPlay::remove(const Player &player)
{
    if (const auto waiter = m_waiters.extract(player.id)) {
        m_queues.at(waiter.mapped().mode).remove(player.id);
        m_publishTimer->startAt(m_publishedAt + publishInterval);
    }
}

void QuickPlay::formGroups()
{
    std::optional<Millis> next;
    for (auto &[mode, queue] : m_queues) {
        for (auto group = queue.takeGroup(m_clock.now()); !group.empty();
             group = queue.takeGroup(m_clock.now()))
            pairUp(mode, group);
        if (const std::optional<Millis> time = queue.nextGroupAt())
            next = std::min(*time, next.value_or(*time));
    }
    if (next)
        m_groupTimer->startAt(*next);
    m_publishTimer->startAt(m_publishedAt + publishInterval);
}

void QuickPlay::pairUp(Mode mode, const std::vector<WaiterId> &group)
{
    std::vector<Player *> players;
    std::vector<double> ratings;
    for (const WaiterId id : group) {
        const Waiter waiter = m_waiters.extract(id).mapped();
        players.push_back(waiter.player);
        ratings.push_back(waiter.rating);
    }
    const std::vector<TeamIndex> teams =
        ruleOf(mode).teams > 1 ? splitIntoTeams(ratings) : std::vector<TeamIndex>(ratings.size(), 0);
    SignedPairing pairing{randomBytes<MatchId>(), mode, {}, {}};
    for (Player *player : players) {
        pairing.seats.push_back({player->key, player->name, teams[pairing.seats.size()], player->bot});
        player->playing = pairing.id;
    }
    pairing.signAs(m_lobby);
    for (const Player *guest : std::span(players).subspan(1))
        m_introducer.introduce(*players.front(), *guest, false, pairing);
}

void QuickPlay::publishSizes()
{
    m_publishedAt = m_clock.now();
    for (const auto &[id, waiter] : m_waiters)
        waiter.player->send(to_player::QueueSize{m_queues.at(waiter.mode).size()});
}

} // namespace sudoduel
