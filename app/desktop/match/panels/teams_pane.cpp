#include "app/desktop/match/panels/teams_pane.h"

#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/panels/small_panel.h"

#include <algorithm>

namespace sudoduel {
namespace {

// In em.
constexpr double margin = 0.6;
constexpr double headingHeight = 1.9;
constexpr double chatHeight = 7.2;

} // namespace

TeamsPane::TeamsPane(Clock &clock, const Setup &setup, SeatIndex featured, QWidget *parent)
    : MatchPane(parent)
    , m_setup(setup)
    , m_featured(featured)
{
    for (SeatIndex seat = 0; seat < std::ssize(setup.seats); ++seat) {
        m_panels.push_back(new SmallPanel(clock, seat, this));
        m_panels.back()->onClick(this, [this, seat] { emit picked(seat); });
    }
    for (TeamIndex team = 0; team < teamCount; ++team) {
        m_headings[team] = (new Text({}, 1.2, theme().sides[team]))->centred();
        m_headings[team]->setParent(this);
    }
}

void TeamsPane::setFeatured(SeatIndex seat)
{
    const bool hadFocus = m_panels[seat]->hasFocus();
    SmallPanel *returning = m_panels[std::exchange(m_featured, seat)];
    arrange();
    if (hadFocus)
        returning->setFocus();
}

void TeamsPane::setChat(QWidget *chat)
{
    m_chat = chat;
    chat->setParent(this);
}

void TeamsPane::setInput(const InputState &input)
{
    const TeamIndex own = m_setup.seats[m_featured].team;
    const bool picksAFriend = input.target && m_setup.seats[*input.target].team == own;
    const SeatIndex foe = input.target && !picksAFriend ? *input.target : rivalOf(m_setup, m_featured);
    for (SeatIndex seat = 0; seat < std::ssize(m_panels); ++seat) {
        //: Very short, on a teammate's small board: helpful abilities go to them.
        const QString gift = seat == input.target ? tr("Gifts") : QString();
        //: Very short, on an opponent's small board: hostile abilities hit them.
        const QString aim = seat == foe ? tr("Target") : gift;
        //: Very short, on a teammate's small board: you are working on their grid.
        m_panels[seat]->setMark(seat == input.helped ? tr("Helping") : aim);
    }
}

void TeamsPane::makeFocusable()
{
    for (SmallPanel *panel : m_panels)
        panel->setFocusPolicy(Qt::TabFocus);
}

void TeamsPane::setView(const SeatView &view)
{
    const RaceStanding standing = *RaceStanding::of(view);
    for (SeatIndex seat = 0; seat < std::ssize(m_panels); ++seat)
        m_panels[seat]->setView(view, boardShown(view, seat), standing);
    for (TeamIndex team = 0; team < teamCount; ++team) {
        const int points = std::ranges::find(view.players, team, &PlayerView::team)->points;
        const QString relation = team == m_setup.seats[m_featured].team ? tr("Teammates") : tr("Opponents");
        //: %1 is "Teammates", "Opponents" or a team's name; %2 and %3 are numbers.
        m_headings[team]->setText(tr("%1 · Points %2 · Cells left %3")
                                      .arg(m_chat ? relation : OutcomeWording::nameOf(m_setup, team),
                                           QString::number(points),
                                           QString::number(standing.sides[team].left)));
    }
}

void TeamsPane::animate(const Event &event)
{
    for (SmallPanel *panel : m_panels)
        panel->animate(event);
}

std::optional<SeatPlace> TeamsPane::placeOf(SeatIndex seat) const
{
    if (seat == m_featured)
        return std::nullopt;
    const QRect panel = m_panels[seat]->geometry().translated(pos());
    return SeatPlace{panel.center(),
                     {panel.topLeft(), QSize(panel.width(), ems(this, SmallPanel::titleHeight))}};
}

void TeamsPane::resizeEvent(QResizeEvent *)
{
    arrange();
}

void TeamsPane::arrange()
{
    const QRect area = rect().marginsRemoved(QMargins(1, 1, 1, 1) * ems(this, margin));
    const int teamSize = static_cast<int>(m_panels.size()) / teamCount;
    const int heading = ems(this, headingHeight);
    const int extra = ems(this, SmallPanel::extraHeight - 0.5);
    const int spare = area.height() - (m_chat ? ems(this, chatHeight + margin) : 0) - 2 * (heading + extra);
    const int side = std::min(area.width() / teamSize, spare / 2);

    const TeamIndex own = m_setup.seats[m_featured].team;
    int top = area.top() + (m_chat ? 0 : spare / 2 - side);
    for (const TeamIndex team : {1 - own, own}) {
        m_headings[team]->setGeometry(area.left(), top, area.width(), heading);
        int left = area.center().x() - side * (team == own ? teamSize - 1 : teamSize) / 2;
        for (SeatIndex seat = 0; seat < std::ssize(m_panels); ++seat) {
            m_panels[seat]->setVisible(seat != m_featured);
            if (m_setup.seats[seat].team == team && seat != m_featured)
                m_panels[seat]->setGeometry(std::exchange(left, left + side), top + heading, side,
                                            side + extra);
        }
        top += heading + side + extra;
    }
    if (m_chat)
        m_chat->setGeometry(area.adjusted(0, top + ems(this, margin) - area.top(), 0, 0));
}

} // namespace sudoduel
