#pragma once

#include "app/desktop/screens/screen.h"
#include "core/match/setup.h"
#include "net/time/clock.h"

namespace sudoduel {

class PlayerPanel;

/// A red half, a blue half, and a column between them.
class SplitScreen : public Screen
{
    Q_OBJECT

protected:
    SplitScreen(Clock &clock, const Setup &setup);

    PlayerPanel &panelOf(SeatIndex seat) const { return *m_panels[seat]; }
    int seatCount() const { return static_cast<int>(m_panels.size()); }
    void setMiddle(QLayout *layout);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QRect halfOf(TeamIndex team) const;

    std::vector<TeamIndex> m_teams;
    std::vector<PlayerPanel *> m_panels;
    QWidget *m_middle;
};

} // namespace sudoduel
