#pragma once

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/match/race/race_standing.h"

namespace sudoduel {

class Clock;
class DuelBoard;
class EffectStrip;

/// Another player in a team match: name, progress, board and running effects. Pressing it picks them.
class SmallPanel : public Button
{
    Q_OBJECT

public:
    /// In em, above and below the board.
    static constexpr double extraHeight = 3.1;
    /// The part of that which is above it.
    static constexpr double titleHeight = 1.6;

    SmallPanel(Clock &clock, SeatIndex seat, QWidget *parent);

    /// `player` is its seat, as the board is to be drawn.
    void setView(const SeatView &view, const PlayerView &player, const RaceStanding &standing);
    void animate(const Event &event);
    /// Frames it, and says why in place of its progress. Empty for none.
    void setMark(const QString &mark);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    SeatIndex m_seat;
    DuelBoard *m_board;
    EffectStrip *m_effects;
    QColor m_colour;
    QString m_progress;
    QString m_mark;
};

} // namespace sudoduel
