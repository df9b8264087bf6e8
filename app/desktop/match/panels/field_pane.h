#pragma once

#include "app/desktop/match/panels/match_pane.h"

namespace sudoduel {

class Clock;
class PlaceList;
class PlayerPanel;
class Text;

/// Beside one large board in a race: the whole field as bars. While the player peeks, the board that they
/// peek at takes its place.
class FieldPane : public MatchPane
{
    Q_OBJECT

public:
    FieldPane(Clock &clock, const Setup &setup, SeatIndex featured, QWidget *parent);

    /// The seat whose board is shown large. Like the next, it takes effect with the next view.
    void setFeatured(SeatIndex seat) { m_featured = seat; }
    /// Makes this the pane of the view's own player, who has picked that target, or none.
    void setTarget(std::optional<SeatIndex> target);
    /// Takes the room under the bars.
    void setChat(QWidget *chat);
    PlaceList &list() const { return *m_list; }

    void setView(const SeatView &view) override;
    void animate(const Event &event) override;
    std::optional<SeatPlace> placeOf(SeatIndex seat) const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    std::optional<SeatIndex> peekedSeatIn(const SeatView &view) const;
    void showHeadings(const SeatView &view);

    SeatIndex m_featured;
    bool m_isPlayers = false;
    std::optional<SeatIndex> m_target;
    /// All but the peeked board and the chat.
    QWidget *m_standings;
    Text *m_heading;
    Text *m_note;
    PlaceList *m_list;
    PlayerPanel *m_peeked;
    QWidget *m_chat = nullptr;
};

} // namespace sudoduel
