#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/match/feedback/commentary.h"

namespace sudoduel {

class AbilityFlight;
class Clock;
class FieldPane;
class MatchPane;
class PlayerPanel;
class RaceMeter;
class TablePane;
class TeamsPane;

/// Two halves and a column between them. One half has the featured seat's board. The other has the
/// rival's in a duel, everyone else's in teams, everyone's bar in a race, and the standings where there is
/// only one grid.
class SplitScreen : public Screen
{
    Q_OBJECT

public:
    /// For an onlooker: lets the match be heard, and spoken by a screen reader.
    void addCommentary(Speaker &speaker);

protected:
    SplitScreen(Clock &clock, const Setup &setup, SeatIndex featured = 0);

    PlayerPanel &featuredPanel() const { return *m_featured; }
    /// Exactly one of these four is not null.
    PlayerPanel *rivalPanel() const { return m_rival; }
    TeamsPane *teamsPane() const { return m_teams; }
    TablePane *tablePane() const { return m_table; }
    FieldPane *fieldPane() const { return m_field; }

    /// For the middle column. It stays hidden unless two sides race each other.
    RaceMeter *raceMeter() const { return m_meter; }
    MatchPane &otherPane() const;
    /// As the featured seat sees them; see viewpoint.h.
    const Setup &shownSetup() const { return m_setup; }
    const SeatView &shownView() const { return m_lastView; }

    void setMiddle(QLayout *layout);
    /// Shows that seat's board large, from the next view on.
    void feature(SeatIndex seat);
    /// For onlookers: a small board or a bar that is picked becomes the large one.
    void featureWhoeverIsPicked();
    void showView(const SeatView &view);
    /// For a view that does not follow on from the last: what lies between them is not told.
    void skipToView(const SeatView &view);
    void showEvents(const Events &events);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QRect halfOf(TeamIndex team) const;
    void arrange();
    void launch(SeatIndex sender, const event::AbilityUsed &use);
    void groundFlights();

    SeatIndex m_own;
    Setup m_setup;
    SeatView m_lastView;
    PlayerPanel *m_featured;
    PlayerPanel *m_rival = nullptr;
    TeamsPane *m_teams = nullptr;
    TablePane *m_table = nullptr;
    FieldPane *m_field = nullptr;
    QWidget *m_middle;
    RaceMeter *m_meter;
    /// By the seat that each is aimed at.
    std::vector<AbilityFlight *> m_flights;
    std::optional<Commentary> m_commentary;
};

} // namespace sudoduel
