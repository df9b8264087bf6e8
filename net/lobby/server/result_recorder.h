#pragma once

#include "net/lobby/server/player.h"
#include "net/lobby/server/store.h"

namespace sudoduel {

/// Takes reports, and settles each match once: when all its seats have reported, or when the wait
/// for the rest is over. A receipt is sent only for what is on the disk.
class ResultRecorder
{
public:
    /// Null for a key that is not signed in.
    using PlayerFinder = std::function<Player *(const PublicKey &)>;

    ResultRecorder(Clock &clock, Store &store, PlayerFinder findPlayer);

    /// False if the report is about no match that this lobby gave to that player.
    [[nodiscard]] bool receive(Player &sender, const Report &report);

private:
    void settleOverdue();
    bool isStillBeingPlayed(const SignedPairing &pairing) const;
    void announce(const SignedPairing &pairing, Settlement settlement);
    void wait(const MatchId &match);

    Clock &m_clock;
    Store &m_store;
    PlayerFinder m_findPlayer;
    /// When the wait for each pending match began.
    std::map<MatchId, Millis> m_pending;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
