#pragma once

#include "app/desktop/match/controllers/player_controller.h"
#include "app/desktop/match/panels/match_pane.h"

namespace sudoduel {

class Clock;
class SmallPanel;
class Text;

/// Beside one player's large board in a team match: their opponents in a row, and their teammates below.
class TeamsPane : public MatchPane
{
    Q_OBJECT

public:
    TeamsPane(Clock &clock, const Setup &setup, SeatIndex featured, QWidget *parent);

    /// The seat that is shown large, and so not here.
    void setFeatured(SeatIndex seat);
    /// Takes the room under the boards.
    void setChat(QWidget *chat);
    /// Marks whom the player is aiming at, and whom they are helping.
    void setInput(const InputState &input);
    /// For onlookers, who have no key of their own to pick a board with.
    void makeFocusable();

    void setView(const SeatView &view) override;
    void animate(const Event &event) override;
    std::optional<SeatPlace> placeOf(SeatIndex seat) const override;

signals:
    void picked(sudoduel::SeatIndex seat);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    Setup m_setup;
    SeatIndex m_featured;
    std::vector<SmallPanel *> m_panels;
    /// By team.
    std::array<Text *, teamCount> m_headings{};
    QWidget *m_chat = nullptr;
};

} // namespace sudoduel
