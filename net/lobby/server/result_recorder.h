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

    /// These two are for players on other computers. If all of those fall silent, it may be the lobby's own
    /// computer that is away, so a match that only its own player has reported waits until one is heard
    /// again.
    void noteContact();
    void noteSilence();
    bool mayBeAway() const { return m_mayBeAway; }

    /// Reported, and waiting for the other seats' reports.
    bool isPending(const MatchId &match) const { return m_pending.contains(match); }
    /// For a pending match whose other seats are known to have nothing to report.
    void settleNow(const MatchId &match) { settle(match, m_store.reportsOf(match)); }
    /// Is told of each match once it is settled, and on the disk.
    void setSettlementHandler(std::function<void(const MatchId &)> onSettled)
    {
        m_onSettled = std::move(onSettled);
    }

private:
    struct Wait
    {
        /// Only while the lobby was awake and could be reached.
        Millis time{};
        bool isReportedFromOutside = false;
        bool lobbyWasAway = false;
    };

    void settleOverdue();
    void settle(const MatchId &match, const std::map<SeatIndex, Report> &reports);
    bool isStillBeingPlayed(const SignedPairing &pairing) const;
    void announce(const SignedPairing &pairing, Settlement settlement);
    void wait(const MatchId &match, bool isReportedFromOutside);

    Clock &m_clock;
    Store &m_store;
    PlayerFinder m_findPlayer;
    std::function<void(const MatchId &)> m_onSettled;
    std::map<MatchId, Wait> m_pending;
    Millis m_lastContact{};
    bool m_mayBeAway = false;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
