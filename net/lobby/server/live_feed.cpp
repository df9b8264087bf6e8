#include "net/lobby/server/live_feed.h"

namespace sudoduel {
namespace {

/// Those that are only bars, or not on show at all.
constexpr Millis askOthersEvery = 1s;
/// A host that stops answering has finished, or is gone.
constexpr Millis boardsLast = 3s;
/// So that a room can follow a match, and the screen does not flicker between two that are as close.
constexpr Millis leastTimeFeatured = 15s;

/// Lower is closer. A gap weighs most; of two matches that are as level, the one nearer its end is closer.
int distanceIn(const LiveMatch &match)
{
    const int one = match.duel.boards[0].percentDone();
    const int other = match.duel.boards[1].percentDone();
    return 4 * std::abs(one - other) + 100 - std::max(one, other);
}

} // namespace

LiveFeed::LiveFeed(Clock &clock, std::function<std::vector<Running>()> running,
                   std::function<Player *(const PublicKey &)> find)
    : m_clock(clock)
    , m_running(std::move(running))
    , m_find(std::move(find))
    , m_timer(clock.makeTimer([this] { tick(); }))
{}

void LiveFeed::handle(const Player &screen, to_lobby::WatchLive request)
{
    if (!request.watches)
        return forget(screen);
    if (std::ssize(m_screens) == limits::bigScreens || !m_screens.insert(&screen).second)
        return;
    screen.send(to_player::LiveMatches{m_shown});
    if (m_screens.size() == 1)
        m_timer->startAt(m_clock.now() + limits::liveInterval);
}

void LiveFeed::handle(const Player &host, const to_lobby::ShowBoards &answer)
{
    const auto found = m_followed.find(answer.match);
    if (found == m_followed.end() || found->second.match.host != host.key
        || !std::exchange(found->second.owesAnswer, false))
        return;
    found->second.duel = answer.duel;
    found->second.heardAt = m_clock.now();
}

void LiveFeed::forget(const Player &player)
{
    if (m_screens.erase(&player) == 0 || !m_screens.empty())
        return;
    m_timer->stop();
    m_followed.clear();
    m_shown.clear();
}

void LiveFeed::tick()
{
    followRunning();
    if (std::vector<LiveMatch> closest = closestMatches(); closest != m_shown) {
        m_shown = std::move(closest);
        for (const Player *screen : m_screens)
            screen->send(to_player::LiveMatches{m_shown});
    }
    for (auto &[id, followed] : m_followed)
        ask(followed);
    m_timer->startAt(m_clock.now() + limits::liveInterval);
}

void LiveFeed::followRunning()
{
    std::map<MatchId, Followed> followed;
    for (const Running &match : m_running()) {
        const auto known = m_followed.find(match.id);
        followed.emplace(match.id, known == m_followed.end() ? Followed{match} : known->second);
    }
    m_followed = std::move(followed);
}

void LiveFeed::ask(Followed &followed)
{
    const bool isFeatured = !m_shown.empty() && m_shown.front().id == followed.match.id;
    const bool isDue = isFeatured || !followed.askedAt || m_clock.now() - *followed.askedAt >= askOthersEvery;
    const Player *host = m_find(followed.match.host);
    if (!host || !isDue)
        return;
    followed.askedAt = m_clock.now();
    followed.owesAnswer = true;
    host->send(to_player::AskBoards{followed.match.id});
}

std::vector<LiveMatch> LiveFeed::closestMatches()
{
    std::vector<LiveMatch> matches;
    for (const auto &[id, followed] : m_followed) {
        if (followed.duel && m_clock.now() - followed.heardAt < boardsLast)
            matches.push_back({id, {followed.match.host, followed.match.guest}, *followed.duel});
    }
    if (matches.empty())
        return matches;
    const auto isBot = [this](const PublicKey &key) {
        const Player *player = m_find(key);
        return player && player->bot;
    };
    // A room would rather watch its own people.
    std::ranges::stable_sort(matches, {}, [&isBot](const LiveMatch &match) {
        return std::pair(std::ranges::all_of(match.players, isBot), distanceIn(match));
    });

    const auto featured =
        m_shown.empty() ? matches.end() : std::ranges::find(matches, m_shown.front().id, &LiveMatch::id);
    if (featured != matches.end() && m_clock.now() - m_featuredSince < leastTimeFeatured)
        std::rotate(matches.begin(), featured, featured + 1);
    else if (featured != matches.begin())
        m_featuredSince = m_clock.now();

    matches.resize(std::min<std::size_t>(matches.size(), limits::liveMatches));
    // The others keep their places, however they compare.
    std::ranges::sort(matches.begin() + 1, matches.end(), {}, &LiveMatch::id);
    return matches;
}

} // namespace sudoduel
