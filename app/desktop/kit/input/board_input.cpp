#include "app/desktop/kit/input/board_input.h"

#include <QKeyEvent>

namespace sudoduel {

BoardInput::BoardInput(const KeyMap &keys, Scope scope, Hands hands)
    : m_keys(keys)
    , m_scope(scope)
    , m_hands(hands)
{}

void BoardInput::handle(QKeyEvent &event)
{
    const std::optional<Press> press = m_keys.pressFor(event, m_scope, m_hands);
    event.setAccepted(press.has_value());
    if (press)
        emit pressed(*press);
}

void BoardInput::handle(const PadEvent &event)
{
    // The controller may have changed hands, and then its release would never arrive.
    if (m_pointingStart && m_pointingStart->padCount != event.padCount)
        stopPointing();
    if (!holdsPad(m_hands, event.pad, event.padCount))
        return;
    const std::optional<Control> control = controlOf(event.button);
    const bool isNew = event.kind == PadEvent::Kind::Pressed;
    if (m_hasKeypad && isNew && control && isPointing(*control)) {
        m_pointingStart = event;
        // Either button confirms in a keypad that stays open, for the job that it was opened for.
        if (!m_staysOpen)
            m_pointsToJot = control == Control::PointToJot;
    }
    if (m_pointingStart)
        return point(event, *m_pointingStart);
    m_mayRepeat = m_mayRepeat || isNew;
    if (control && (isNew || (event.kind == PadEvent::Kind::Repeated && m_mayRepeat && repeats(*control))))
        emit pressed({*control});
}

std::optional<Control> BoardInput::controlOf(PadButton button) const
{
    if (isBindable(button))
        return m_keys.bindings().controlOf(button, m_scope);
    for (const Control move : {Control::Up, Control::Down, Control::Left, Control::Right}) {
        if (directionOf(move) == directionOf(button))
            return move;
    }
    return Control::Back;
}

void BoardInput::point(const PadEvent &event, const PadEvent &start)
{
    using enum PadEvent::Kind;
    const bool isSamePad = event.pad == start.pad;
    const bool isHolder = isSamePad && event.button == start.button;
    const bool chooses = isHolder && event.kind == Released;
    const bool cancels = (isSamePad && event.kind == Lost)
                         || (event.kind == Pressed && !isHolder && directionOf(event.button).isNull());
    if (!chooses && !cancels) {
        if (isSamePad)
            aim(event);
        return;
    }
    if (chooses && !m_hasPointed && !std::exchange(m_staysOpen, true))
        return;
    stopPointing();
    // What was on show, not where the stick has sprung back to in the same instant.
    if (chooses)
        emit pressed({sudoduel::controlOf(m_pointedAt), m_pointsToJot});
}

void BoardInput::aim(const PadEvent &event)
{
    QPoint key = event.pointing;
    if (m_staysOpen) {
        const QPoint step = event.kind == PadEvent::Kind::Pressed ? directionOf(event.button) : QPoint();
        key = {std::clamp(m_pointedAt.index() % 3 - 1 + step.x(), -1, 1),
               std::clamp(m_pointedAt.index() / 3 - 1 + step.y(), -1, 1)};
    } else if (!key.isNull()) {
        m_hasPointed = true;
    }
    m_pointedAt = Digit(5 + key.x() + 3 * key.y());
    emit pointed(m_pointedAt);
}

void BoardInput::stopPointing()
{
    m_staysOpen = false;
    m_pointingStart.reset();
    m_mayRepeat = false;
    emit pointed(std::nullopt);
}

} // namespace sudoduel
