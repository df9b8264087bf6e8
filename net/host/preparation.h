#pragma once

#include "net/host/draw_round.h"
#include "net/host/roster.h"

namespace sudoduel {

/// A room between two matches: its terms, sides and ready marks, and then the draw. From the draw until
/// reopen(), it ignores every request for a change.
class Preparation : public QObject
{
    Q_OBJECT

public:
    Preparation(Clock &clock, Roster &roster);

    bool isOpen() const { return !m_draw.isRevealing() && !m_isDrawn; }
    /// Withdraws every ready mark, and gives up a draw that has begun.
    void reopen();
    /// The same, after counting a match in the series.
    void reopenAfter(const Setup &setup, std::optional<TeamIndex> winner);
    /// The same, when there are other sides than the series began with.
    void reopenWithNewSeries();
    /// For a match that was drawn before a restart.
    void close() { m_isDrawn = true; }

    /// Says whether they have changed: not if the mode has too few seats, or a member's release lacks it.
    bool changeSettings(const RoomSettings &settings);
    void moveToTeam(MemberId id, TeamIndex team);
    void balanceByRating();

    void handle(MemberId id, const to_host::SetLoadout &change);
    /// Like a loadout, it withdraws no ready mark. It is taken during a match as well, for the next one.
    void handle(MemberId id, to_host::SetPace change);
    void handle(MemberId id, const to_host::SetReady &ready);
    void handle(MemberId id, const to_host::Reveal &reveal);
    void handle(MemberId id, to_host::ChooseSide choice) { moveToTeam(id, choice.team); }

signals:
    /// In seat order.
    void drawn(const std::vector<sudoduel::DrawSecret> &secrets);
    void mustDrop(sudoduel::MemberId id, sudoduel::Fault fault);

private:
    void dropThoseWhoHaveNotRevealed();

    Clock &m_clock;
    Roster &m_roster;
    DrawRound m_draw;
    bool m_isDrawn = false;
    std::unique_ptr<Timer> m_revealTimer;
};

} // namespace sudoduel
