#pragma once

#include "app/desktop/kit/input/board_input.h"
#include "app/desktop/match/controllers/player_controller.h"

#include <QWidget>

namespace sudoduel {

class Keypad;
class Toggle;

/// One player's keypad and switches, with the keys and controller that work them.
class PlayerControls : public QWidget
{
    Q_OBJECT

public:
    /// With two pairs of hands there is no room for a button to clear jottings.
    PlayerControls(const KeyMap &keys, Hands hands);

    PlayerController &player() { return m_player; }
    BoardInput &input() { return m_input; }

    /// The view's own seat must be this player's.
    void setView(const SeatView &view);

private:
    void refresh();

    BoardInput m_input;
    PlayerController m_player;
    Keypad *m_keypad;
    Toggle *m_jot;
};

} // namespace sudoduel
