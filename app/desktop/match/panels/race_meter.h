#pragma once

#include "app/desktop/kit/widgets/animator.h"
#include "app/desktop/match/race/race_tracker.h"

#include <QWidget>

namespace sudoduel {

/// Who leads, in words, over a lane for each side that runs to one finish line.
class RaceMeter : public QWidget
{
    Q_OBJECT

public:
    explicit RaceMeter(Clock &clock);

    /// Its side is then called "you". Until this is called, both go by name.
    void setOwnTeam(TeamIndex team) { m_own = team; }
    /// The view must be of a contest. Repaints only if the standing has changed.
    void setView(const SeatView &view);
    /// Call it before a view that does not follow on from the last, so that no change of lead is seen in it.
    void forget() { m_tracker = {}; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintCaption(QPainter &painter) const;
    void paintLanes(QPainter &painter) const;

    Animator m_animator;
    RaceTracker m_tracker;
    std::optional<TeamIndex> m_own;
    RaceStanding m_standing;
    std::array<QString, teamCount> m_names;
    /// While it lasts, the caption is lit for a change of lead.
    Period m_lit;
};

} // namespace sudoduel
