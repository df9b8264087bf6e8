#include "app/desktop/learn/exercise_screen.h"

#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/learn/exercise_board.h"
#include "app/desktop/practice/coach/coach_wording.h"
#include "app/desktop/practice/hints/message_panel.h"
#include "app/desktop/practice/hints/reasoning_view.h"

#include <QKeyEvent>

namespace sudoduel {

ExerciseScreen::ExerciseScreen(const KeyMap &keys, Topic topic)
    : m_keys(keys)
    , m_topic(topic)
    , m_input(keys, Scope::Practice)
    , m_board(new ExerciseBoard)
    , m_words(new MessagePanel)
{
    connect(&m_words->body(), &ReasoningView::walked, m_board, &ExerciseBoard::walkTo);
    connect(&m_input, &BoardInput::pressed, this, [this](Press press) {
        if (scrolls(press.control))
            m_words->scrollByPages(press.control == Control::ScrollUp ? -1 : 1);
    });
}

void ExerciseScreen::arrange(QLayout *controls)
{
    setAccessibleName(CoachWording::nameOf(m_topic));
    setBoardAndColumn(
        m_board,
        column({new Text(CoachWording::nameOf(m_topic), Text::headingSize), {m_words, 1}, controls}));
}

void ExerciseScreen::showEvent(QShowEvent *event)
{
    // Queued, or the focus that follows would cut it short.
    if (!event->spontaneous())
        QMetaObject::invokeMethod(m_words, &MessagePanel::sayMessage, Qt::QueuedConnection);
}

bool ExerciseScreen::scrolls(Control control)
{
    return control == Control::ScrollUp || control == Control::ScrollDown;
}

bool ExerciseScreen::handlePad(const PadEvent &event)
{
    const std::optional<Control> control =
        isBindable(event.button) ? m_keys.bindings().controlOf(event.button, Scope::Practice) : std::nullopt;
    const bool isTaken = isPlayed() || (control && scrolls(*control));
    if (isTaken)
        m_input.handle(event);
    return isTaken;
}

void ExerciseScreen::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Press> press = m_keys.pressFor(*event, Scope::Practice, Hands::Only);
    const bool movesCursor = press && m_board->hasFocus() && !directionOf(press->control).isNull();
    if (isPlayed() || (press && scrolls(press->control)))
        m_input.handle(*event);
    else if (movesCursor)
        // A screen reader's user reads the picture cell by cell.
        m_board->select(*moved(m_board->cursorCell(), press->control));
    else
        Screen::keyPressEvent(event);
}

} // namespace sudoduel
