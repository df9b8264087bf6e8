#include "net/lobby/server/quick_play.h"

#include "core/ranking/team_split.h"

namespace sudoduel {
namespace {

constexpr Millis publishInterval = 500ms;

RulesetId rulesFor(const std::vector<QuickPlay::Waiter> &group)
{
    const RoomSettings wanted{.mode = group.front().mode, .ruleset = group.front().wantedRules};
    const bool isAgreed =
        std::ranges::count(group, wanted.ruleset, &QuickPlay::Waiter::wantedRules) == std::ssize(group);
    return isAgreed && wanted.wantsStandard() ? wanted.ruleset : RulesetId::Classic;
}

/// The mean of the faster team, which ends the race. Nobody can play faster than they are able to, and a side
/// that dawdles in other matches does not change it.
Pace paceFor(const std::vector<QuickPlay::Waiter> &group, const std::vector<TeamIndex> &teams)
{
    std::array<Pace, teamCount> sums{};
    for (std::size_t seat = 0; seat < group.size(); ++seat)
        sums[teams[seat]] += group[seat].pace;
    return std::ranges::min(sums) / (std::ssize(group) / teamCount);
}

} // namespace

QuickPlay::QuickPlay(Clock &clock, const Identity &lobby, Introducer &introducer)
    : m_clock(clock)
    , m_lobby(lobby)
    , m_introducer(introducer)
    , m_groupTimer(clock.makeTimer([this] { formGroups(); }))
    , m_publishTimer(clock.makeTimer([this] { publishSizes(); }))
{}

void QuickPlay::add(const Waiter &waiter)
{
    remove(*waiter.player);
    m_waiters[waiter.player->id] = waiter;
    MatchQueue &queue = m_queues.try_emplace(waiter.mode, ruleOf(waiter.mode).fewestSeats).first->second;
    queue.add(waiter.player->id, waiter.rating, m_clock.now());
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
    std::vector<Waiter> waiters;
    std::vector<double> ratings;
    for (const WaiterId id : group) {
        waiters.push_back(m_waiters.extract(id).mapped());
        ratings.push_back(waiters.back().rating);
    }
    const std::vector<TeamIndex> teams =
        ruleOf(mode).teams > 1 ? splitIntoTeams(ratings) : std::vector<TeamIndex>(ratings.size(), 0);
    SignedPairing pairing{.id = randomBytes<MatchId>(), .mode = mode, .ruleset = rulesFor(waiters)};
    if (pairing.ruleset != RulesetId::Classic)
        pairing.pace = paceFor(waiters, teams);
    for (const Waiter &waiter : waiters) {
        Player &player = *waiter.player;
        pairing.seats.push_back({player.key, player.name, teams[pairing.seats.size()], player.bot});
        player.playing = pairing.id;
    }
    pairing.signAs(m_lobby);
    for (const Waiter &guest : std::span(waiters).subspan(1))
        m_introducer.introduce(*waiters.front().player, *guest.player, false, pairing);
}

void QuickPlay::publishSizes()
{
    m_publishedAt = m_clock.now();
    for (const auto &[id, waiter] : m_waiters)
        waiter.player->send(to_player::QueueSize{m_queues.at(waiter.mode).size()});
}

} // namespace sudoduel
