#pragma once

#include "net/lobby/server/tournament_marshal.h"

namespace sudoduel {

/// Tells each entrant at once what is expected of them, and followers the whole state twice a second at most.
class TournamentFeed
{
public:
    /// The venue must outlive this.
    TournamentFeed(const TournamentVenue &venue, const std::optional<PublicKey> &organiser);

    /// After each change. The record, if there is one, must last until the next call.
    void show(const TournamentRecord *record);
    /// These two are for every player who signs in, and must be told before one is destroyed.
    void greet(const Player &player);
    void forget(const Player &player);

    /// False if too many follow already.
    [[nodiscard]] bool follow(const Player &player);
    EntryStatus statusOf(const PublicKey &key) const;
    void tellStatus(const Player &player);

private:
    struct Follower
    {
        const Player *player = nullptr;
        bool isUpToDate = false;
    };

    void outdate();
    void publish();
    Whereabouts whereaboutsOf(EntrantIndex entrant, bool isPlaying) const;
    std::optional<TournamentState> state(int mostFixtures) const;

    const TournamentVenue &m_venue;
    std::optional<PublicKey> m_organiser;
    const TournamentRecord *m_record = nullptr;
    std::map<WaiterId, Follower> m_followers;
    /// What those who are signed in were last told, unless it was Outside.
    std::map<PublicKey, EntryStatus> m_told;
    Millis m_nextPublication{};
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
