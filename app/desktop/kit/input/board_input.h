#pragma once

#include "app/desktop/kit/input/key_map.h"

namespace sudoduel {

/// The keyboard and the controllers as one stream of presses, for a screen with a board.
class BoardInput : public QObject
{
    Q_OBJECT

public:
    /// Two players have one each. Hand every event to both, and each takes what is its player's.
    BoardInput(const KeyMap &keys, Scope scope, Hands hands = Hands::Only);

    /// Without a keypad to point at, the pointing buttons are pressed like any other.
    void setHasKeypad(bool hasKeypad) { m_hasKeypad = hasKeypad; }

    /// Ignores the event if it is bound to nothing, or is the other player's.
    void handle(QKeyEvent &event);
    /// While a pointing button is held, directions pick a key of the keypad, 5 with none. Releasing it
    /// presses that digit; any other button calls it off, and so does a controller that comes or goes.
    /// For a player who has yet to point in that way, a tap leaves the keypad open instead of pressing the 5:
    /// directions then step over it, and another tap presses.
    void handle(const PadEvent &event);

signals:
    void pressed(sudoduel::Press press);
    /// Nothing once the pointing has ended.
    void pointed(std::optional<sudoduel::Digit> digit);

private:
    std::optional<Control> controlOf(PadButton button) const;
    void point(const PadEvent &event, const PadEvent &start);
    void aim(const PadEvent &event);
    void stopPointing();

    const KeyMap &m_keys;
    Scope m_scope;
    Hands m_hands;
    bool m_hasKeypad = true;
    /// The press that began the pointing, while that lasts.
    std::optional<PadEvent> m_pointingStart;
    Digit m_pointedAt;
    bool m_pointsToJot = false;
    bool m_hasPointed = false;
    bool m_staysOpen = false;
    /// A direction that is still held from pointing must not run on across the board.
    bool m_mayRepeat = true;
};

} // namespace sudoduel
