#pragma once

#include "net/link/rate_limit.h"
#include "net/lobby/server/player.h"
#include "net/wire/friend_limits.h"

#include <map>
#include <set>

namespace sudoduel {

class Introducer;
class PresenceBoard;

/// Carries challenges between players, and introduces two who agree. A player has one challenge out at most,
/// and agreeing to a duel ends all others of both, so nobody is given two matches.
class ChallengeDesk
{
public:
    ChallengeDesk(Clock &clock, const PresenceBoard &presence, Introducer &introducer);

    void handle(const Player &player, const to_lobby::ChallengeFriend &request);
    void handle(const Player &player, const to_lobby::AnswerFriend &answer);
    void handle(Player &player, const to_lobby::MeetFriend &request);
    /// They no longer listen for the rival whom they agreed to meet.
    void stopWaiting(const Player &player);
    /// Must be called before a player is destroyed.
    void forget(const Player &player);

private:
    struct Agreement
    {
        PublicKey rival;
        bool hosts = false;
        bool isListening = false;
    };

    struct Entry
    {
        const Player *player = nullptr;
        /// Whom they have challenged, and until when.
        Entry *challenged = nullptr;
        Millis until{};
        std::vector<Entry *> challengers;
        std::optional<Agreement> agreement;
        RateLimit made{limits::challengesFromOne};
        RateLimit received{limits::challengesToOne};
    };

    Entry &entryOf(const Player &player);
    static Entry *challengerOf(const Entry &entry, const PublicKey &key);
    std::optional<NoMatch> open(Entry &challenger, const PublicKey &key);
    void agree(Entry &challenger, Entry &rival);
    /// Ends the challenge that they have out, and tells nobody.
    void close(Entry &challenger);
    void callOff(Entry &challenger, NoMatch reason);
    /// Those that they made and were sent. `reason` is for the second kind.
    void callAllOff(Entry &entry, NoMatch reason);
    void expire();

    Clock &m_clock;
    const PresenceBoard &m_presence;
    Introducer &m_introducer;
    std::map<PublicKey, Entry> m_entries;
    /// The open challenges, by their end and their challenger.
    std::set<std::pair<Millis, PublicKey>> m_expiries;
    std::unique_ptr<Timer> m_expiryTimer;
};

} // namespace sudoduel
