#include "app/desktop/kit/screens/pad_navigation.h"

#include "app/desktop/kit/screens/letter_board.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace sudoduel {
namespace {

/// Null in a system dialog.
Screen *screenAround(QWidget *widget)
{
    while (widget && !widget->isWindow() && !qobject_cast<Screen *>(widget))
        widget = widget->parentWidget();
    return qobject_cast<Screen *>(widget);
}

std::optional<Qt::Key> keyFor(PadButton button)
{
    if (const QPoint direction = directionOf(button); direction.x() != 0)
        return direction.x() < 0 ? Qt::Key_Left : Qt::Key_Right;
    if (const QPoint direction = directionOf(button); direction.y() != 0)
        return direction.y() < 0 ? Qt::Key_Up : Qt::Key_Down;
    switch (button) {
    case PadButton::A:
        return Qt::Key_Return;
    case PadButton::B:
    case PadButton::Start:
        return Qt::Key_Escape;
    case PadButton::X:
        return Qt::Key_Delete;
    case PadButton::LeftBumper:
        return Qt::Key_Backtab;
    case PadButton::RightBumper:
        return Qt::Key_Tab;
    default:
        return std::nullopt;
    }
}

} // namespace

void deliverPadEvent(const PadEvent &event)
{
    QWidget *focus = QApplication::focusWidget();
    Screen *screen = screenAround(focus);
    if (!focus || (screen && screen->handlePad(event)))
        return;
    const bool repeated = event.kind == PadEvent::Kind::Repeated && !directionOf(event.button).isNull();
    const std::optional<Qt::Key> key = keyFor(event.button);
    if (!key || (event.kind != PadEvent::Kind::Pressed && !repeated))
        return;

    auto *field = qobject_cast<QLineEdit *>(focus);
    auto *button = qobject_cast<QAbstractButton *>(focus);
    if (event.button == PadButton::A && field && screen) {
        new LetterBoard(*screen, *field);
    } else if (event.button == PadButton::A && button) {
        button->click();
    } else {
        // A text field would keep Left and Right for its caret.
        QKeyEvent press(QEvent::KeyPress, *key, Qt::NoModifier, {}, repeated);
        QApplication::sendEvent(field && screen && !directionOf(event.button).isNull() ? screen : focus,
                                &press);
    }
}

} // namespace sudoduel
