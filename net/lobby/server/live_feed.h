#pragma once

#include "net/lobby/server/player.h"
#include "net/time/clock.h"

#include <map>
#include <set>

namespace sudoduel {

/// Shows a tournament's matches to big screens. While one watches, it asks the hosts for their boards and
/// passes on the closest. So the lobby sets the pace, and a match that nobody watches costs nothing.
class LiveFeed
{
public:
    struct Running
    {
        MatchId id;
        PublicKey host;
        PublicKey guest;
    };

    /// `find` gives null for someone who is not signed in.
    LiveFeed(Clock &clock, std::function<std::vector<Running>()> running,
             std::function<Player *(const PublicKey &)> find);

    void handle(const Player &screen, to_lobby::WatchLive request);
    void handle(const Player &host, const to_lobby::ShowBoards &answer);
    void forget(const Player &player);

private:
    struct Followed
    {
        Running match;
        std::optional<LiveDuel> duel;
        std::optional<Millis> askedAt;
        Millis heardAt{};
        bool owesAnswer = false;
    };

    void tick();
    void followRunning();
    void ask(Followed &followed);
    std::vector<LiveMatch> closestMatches();

    Clock &m_clock;
    std::function<std::vector<Running>()> m_running;
    std::function<Player *(const PublicKey &)> m_find;
    std::set<const Player *> m_screens;
    std::map<MatchId, Followed> m_followed;
    std::vector<LiveMatch> m_shown;
    /// When the first of those took its place.
    Millis m_featuredSince{};
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
