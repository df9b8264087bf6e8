#include "app/desktop/screens/split_screen.h"

#include "app/desktop/look/painting.h"
#include "app/desktop/match/player_panel.h"

#include <QLayout>

namespace sudoduel {
namespace {

// In em.
constexpr double middleWidth = 10.6;
constexpr double middleMargin = 0.5;
constexpr double middleHeight = 38;

} // namespace

SplitScreen::SplitScreen(Clock &clock, const Setup &setup)
    : m_middle(new QWidget(this))
{
    for (const SeatSetup &seat : setup.seats) {
        m_teams.push_back(seat.team);
        m_panels.push_back(new PlayerPanel(clock, seatCount(), this));
    }
}

void SplitScreen::setMiddle(QLayout *layout)
{
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_middle->setLayout(layout);
}

QRect SplitScreen::halfOf(TeamIndex team) const
{
    const int half = (width() - ems(this, middleWidth)) / 2;
    return {team == 0 ? 0 : width() - half, 0, half, height()};
}

void SplitScreen::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBlackboard(painter, rect().adjusted(halfOf(0).width(), 0, -halfOf(1).width(), 0));
    for (TeamIndex team = 0; team < teamCount; ++team)
        paintBlackboard(painter, halfOf(team), theme().sides[team]);
}

void SplitScreen::resizeEvent(QResizeEvent *)
{
    for (SeatIndex seat = 0; seat < seatCount(); ++seat)
        m_panels[seat]->setGeometry(halfOf(m_teams[seat]));
    QRect middle(0, 0, ems(this, middleWidth - 2 * middleMargin), ems(this, middleHeight));
    middle.moveCenter(rect().center());
    m_middle->setGeometry(middle);
}

} // namespace sudoduel
