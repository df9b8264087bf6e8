#pragma once

#include "app/desktop/match/panels/match_pane.h"

class QBoxLayout;

namespace sudoduel {

class Button;
class KeyMap;
class PlayerController;
class SeatGrid;
class Text;

/// Beside a grid that everyone shares: whose turn it is, how each player stands, and the moves that are
/// not digits.
class TablePane : public MatchPane
{
    Q_OBJECT

public:
    TablePane(const Setup &setup, QWidget *parent);

    /// Shows the buttons. With `isHotSeat`, the view's seat is whichever of two at this computer is to act.
    void attach(PlayerController &player, const KeyMap &keys, bool isHotSeat);
    void setChat(QWidget *chat);

    void setView(const SeatView &view) override;
    void animate(const Event &) override {}

private:
    QString status(const SeatView &view) const;
    QString news(const SeatView &view) const;
    QString nameOf(const SeatView &view, SeatIndex seat) const;
    void showSeats(const SeatView &view);
    void showButtons(const SeatView &view);

    Text *m_status;
    SeatGrid *m_seats;
    Text *m_news;
    QWidget *m_gestures;
    Button *m_aid;
    Button *m_solve;
    Text *m_rules;
    QBoxLayout *m_layout;
    Circle m_circle;
    /// Set once it is attached.
    const KeyMap *m_keys = nullptr;
    bool m_isHotSeat = false;
};

} // namespace sudoduel
