#pragma once

#include "app/desktop/controllers/player_controller.h"
#include "app/desktop/input/board_input.h"
#include "app/desktop/screens/split_screen.h"
#include "net/peer/match_client.h"

namespace sudoduel {

class Keypad;
class MatchFeed;
class Text;
class Toggle;

/// A running match, for the player in one seat.
class MatchScreen : public SplitScreen
{
    Q_OBJECT

public:
    MatchScreen(Clock &clock, const KeyMap &keys, const Setup &setup, SeatIndex self);

    PlayerController &player() { return m_player; }
    bool handlePad(const PadEvent &event) override;

public slots:
    void setView(const sudoduel::SeatView &view);
    void animate(const sudoduel::Events &events);
    void setHealth(const sudoduel::LinkHealth &health);
    /// Says across the player's board how the match ended; the view must have its outcome.
    void announceOutcome();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void updateControls();
    void showMenu();

    Clock &m_clock;
    BoardInput m_input;
    PlayerController m_player;
    SeatView m_view;
    Text *m_time;
    MatchFeed *m_feed;
    Keypad *m_keypad;
    Toggle *m_jot;
    Text *m_health;
};

} // namespace sudoduel
