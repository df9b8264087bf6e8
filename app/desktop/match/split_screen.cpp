#include "app/desktop/match/split_screen.h"

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/match/feedback/match_speech.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/viewpoint.h"
#include "app/desktop/match/panels/ability_flight.h"
#include "app/desktop/match/panels/field_pane.h"
#include "app/desktop/match/panels/place_list.h"
#include "app/desktop/match/panels/player_panel.h"
#include "app/desktop/match/panels/race_meter.h"
#include "app/desktop/match/panels/table_pane.h"
#include "app/desktop/match/panels/teams_pane.h"

#include <QLayout>
#include <QPaintEvent>

namespace sudoduel {
namespace {

// In em.
constexpr double middleWidth = 10.6;
constexpr double middleMargin = 0.5;
constexpr double middleHeight = 38;

} // namespace

SplitScreen::SplitScreen(Clock &clock, const Setup &setup, SeatIndex featured)
    : m_own(featured)
    , m_setup(asSeenBy(featured, setup))
    , m_featured(new PlayerPanel(clock, setup.mode, featured, this))
    , m_middle(new QWidget(this))
    , m_meter(new RaceMeter(clock))
{
    switch (faceOf(setup.mode).sidePane) {
    case SidePane::RivalsBoard:
        m_rival = new PlayerPanel(clock, setup.mode, rivalOf(setup, featured), this);
        break;
    case SidePane::SmallBoards:
        m_teams = new TeamsPane(clock, m_setup, featured, this);
        break;
    case SidePane::Table:
        m_table = new TablePane(m_setup, this);
        break;
    case SidePane::Field:
        m_field = new FieldPane(clock, m_setup, featured, this);
        break;
    }
    m_meter->setParent(m_middle);
    m_meter->setVisible(ruleOf(setup.mode).isHeadToHead());
    // Made now, so that they lie over the panes and under any menu.
    while (ruleOf(setup.mode).hasAbilities && m_flights.size() < setup.seats.size())
        m_flights.push_back(new AbilityFlight(clock, this));
}

void SplitScreen::addCommentary(Speaker &speaker)
{
    m_commentary.emplace(speaker, *this);
}

void SplitScreen::setMiddle(QLayout *layout)
{
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_middle->setLayout(layout);
}

void SplitScreen::feature(SeatIndex seat)
{
    if (seat == m_featured->seat())
        return;
    m_featured->setSeat(seat);
    m_teams ? m_teams->setFeatured(seat) : m_field->setFeatured(seat);
    arrange();
}

void SplitScreen::featureWhoeverIsPicked()
{
    const auto show = [this](SeatIndex seat) {
        feature(seat);
        showView(m_lastView);
    };
    if (m_teams) {
        m_teams->makeFocusable();
        connect(m_teams, &TeamsPane::picked, this, show);
    } else if (m_field) {
        m_field->list().makeFocusable();
        connect(&m_field->list(), &PlaceList::picked, this, show);
    }
}

void SplitScreen::showView(const SeatView &view)
{
    m_lastView = asSeenBy(m_own, view);
    m_featured->setView(m_lastView);
    otherPane().setView(m_lastView);
    if (view.rule().isHeadToHead())
        m_meter->setView(m_lastView);
    if (m_commentary)
        m_commentary->setView(m_lastView);
}

void SplitScreen::skipToView(const SeatView &view)
{
    groundFlights();
    m_meter->forget();
    if (m_commentary)
        m_commentary->forget();
    showView(view);
}

void SplitScreen::showEvents(const Events &events)
{
    for (const Event &event : events) {
        m_featured->animate(event);
        otherPane().animate(event);
        if (const auto *use = std::get_if<event::AbilityUsed>(&event.what);
            use && use->target != event.seat && concerns(event, m_lastView, m_featured->seat()))
            launch(event.seat, *use);
    }
    if (m_commentary)
        m_commentary->hear(events);
}

void SplitScreen::launch(SeatIndex sender, const event::AbilityUsed &use)
{
    const auto placeOf = [this](SeatIndex seat) {
        return *(seat == m_featured->seat() ? *m_featured : otherPane()).placeOf(seat);
    };
    const PlayerView &from = m_lastView.players[sender];
    const SeatPlace target = placeOf(use.target);
    AbilityFlight::Cargo cargo{use.ability, QString::fromStdString(from.name), theme().sides[from.team],
                               use.blocked};
    if (target.isPlayedHere)
        cargo.effect = use.blocked ? tr("Your shield blocked it.")
                                   : MatchSpeech::ofHit(use.ability, m_lastView.players[use.target]);
    m_flights[use.target]->launch(cargo, placeOf(sender).launch, target.card);
}

void SplitScreen::groundFlights()
{
    for (AbilityFlight *flight : m_flights)
        flight->hide();
}

MatchPane &SplitScreen::otherPane() const
{
    if (m_rival)
        return *m_rival;
    if (m_field)
        return *m_field;
    return m_teams ? static_cast<MatchPane &>(*m_teams) : *m_table;
}

QRect SplitScreen::halfOf(TeamIndex team) const
{
    const int half = (width() - ems(this, middleWidth)) / 2;
    return {team == 0 ? 0 : width() - half, 0, half, height()};
}

void SplitScreen::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const auto paintPart = [&](const QRect &part, const QColor &tint) {
        if (event->region().intersects(part))
            paintBlackboard(painter, part, tint);
    };
    paintPart(rect().adjusted(halfOf(0).width(), 0, -halfOf(1).width(), 0), {});
    for (TeamIndex team = 0; team < teamCount; ++team)
        paintPart(halfOf(team), m_table ? QColor() : theme().sides[team]);
}

void SplitScreen::resizeEvent(QResizeEvent *)
{
    arrange();
}

void SplitScreen::arrange()
{
    groundFlights();
    const TeamIndex side = m_table || m_field ? 0 : m_setup.seats[m_featured->seat()].team;
    m_featured->setGeometry(halfOf(side));
    otherPane().setGeometry(halfOf(1 - side));
    QRect middle(0, 0, ems(this, middleWidth - 2 * middleMargin), ems(this, middleHeight));
    middle.moveCenter(rect().center());
    m_middle->setGeometry(middle);
}

} // namespace sudoduel
