#include "app/desktop/learn/drill_screen.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/keypad.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/learn/exercise_board.h"
#include "app/desktop/learn/exercise_wording.h"
#include "app/desktop/practice/hints/message_panel.h"

namespace sudoduel {

DrillScreen::DrillScreen(const KeyMap &keys, const Attempt &first)
    : ExerciseScreen(keys, first.exercise().topic)
    , m_attempt(first)
    , m_keypad(new Keypad)
    , m_keypadRow(new QWidget)
    , m_score((new Text({}, 1.3))->centred())
    , m_wayOn(new Button)
    , m_aside(new Button)
{
    m_keypadRow->setLayout(row({gap(8), {m_keypad, 1}, gap(8)}));
    m_wayOn->onClick(this, &DrillScreen::goOn);
    m_aside->onClick(this, [this] { isPassed() ? emit positionRequested() : emit lessonRequested(); });
    arrange(
        column({m_keypadRow, m_score, m_wayOn,
                row({{m_aside, 2}, {(new Button(tr("Back")))->onClick(this, &Screen::backRequested), 1}})}));

    connect(m_keypad, &Keypad::pressed, this, [this](Digit digit) { press({controlOf(digit)}); });
    connect(&input(), &BoardInput::pressed, this, &DrillScreen::press);
    connect(&input(), &BoardInput::pointed, m_keypad, &Keypad::setPointed);
    connect(&board(), &PracticeBoard::clicked, this, [this](const PracticeBoard::Click &click) {
        if (click.isSecondary && click.mark && answerKindOf(topic()) == AnswerKind::StrikeCandidate)
            answer({click.cell, *click.mark});
    });
    setAttempt(first);
}

void DrillScreen::setAttempt(const Attempt &attempt)
{
    const Exercise &exercise = attempt.exercise();
    m_attempt = attempt;
    m_rightInARow %= answersToPass;
    board().light(std::nullopt);
    board().select(exercise.subject ? exercise.subject->cell : exercise.grid.emptyCells().first());
    refresh();
}

void DrillScreen::setScore(int rightInARow)
{
    m_rightInARow = rightInARow;
    refresh();
}

void DrillScreen::press(Press press)
{
    if (const std::optional<Digit> digit = digitOf(press.control))
        answer({board().cursorCell(), *digit});
    else if (const std::optional<Cell> cell = moved(board().cursorCell(), press.control))
        board().select(*cell);
    else if (press.control == Control::Hint || (press.control == Control::Accept && m_attempt.explained()))
        revealMore();
    else if (press.control == Control::More)
        emit lessonRequested();
    else if (press.control == Control::Back)
        emit backRequested();
}

void DrillScreen::answer(Candidate move)
{
    if (m_attempt.isSolved())
        return;
    const bool wasDecided = m_attempt.outcome().has_value();
    m_attempt.answer(move);
    // A digit that lands nowhere is most likely one that the player wants to see.
    if (m_attempt.lastAnswer()->kind == DrillAnswer::Kind::NothingThere)
        board().light(move.digit);
    if (m_attempt.lastAnswer()->isMistake())
        emit mistaken();
    settle(wasDecided);
}

void DrillScreen::revealMore()
{
    const bool wasDecided = m_attempt.outcome().has_value();
    m_attempt.revealMore();
    if (const DigitSet digits = nudgeFor(m_attempt.exercise()).digits; digits.size() == 1)
        board().light(digits.first());
    settle(wasDecided);
}

void DrillScreen::goOn()
{
    if (!m_attempt.isSolved())
        revealMore();
    else if (isPassed())
        emit nextLessonRequested();
    else
        emit positionRequested();
}

void DrillScreen::settle(bool wasDecided)
{
    refresh();
    if (const std::optional<bool> outcome = m_attempt.outcome(); outcome && !wasDecided) {
        emit decided(*outcome);
        announce(*m_score, m_score->text());
    }
    if (m_attempt.isSolved()) {
        // The cursor would hide some of the picture.
        board().setSelection(board().cursorCell(), {}, std::nullopt);
        emit solved();
    }
}

void DrillScreen::refresh()
{
    words().setMessage(ExerciseWording::of(m_attempt));
    board().setAttempt(m_attempt);
    m_score->setText(isPassed() ? tr("Drill passed!")
                                : tr("Right in a row: %1 of %2").arg(m_rightInARow).arg(answersToPass));
    m_score->setColour(isPassed() ? theme().tiers[0] : theme().chalk);
    m_keypadRow->setHidden(m_attempt.isSolved());
    m_wayOn->setText(wayOn());
    m_wayOn->accented(m_attempt.isSolved() ? theme().hintShade : QColor());
    m_aside->setText(isPassed() ? tr("Keep drilling") : tr("Read the lesson"));
    QWidget *first = m_attempt.isSolved() ? static_cast<QWidget *>(m_wayOn) : &board();
    setFocusProxy(first);
    first->setFocus();
}

QString DrillScreen::wayOn() const
{
    if (isPassed())
        return topicAfter(topic()) ? tr("Next lesson") : tr("All lessons");
    if (m_attempt.isSolved())
        return tr("Next position");
    return std::array{tr("Give me a nudge"), tr("Show me"), tr("Show me why"),
                      tr("Make the move for me")}[indexOf(m_attempt.revealed())];
}

} // namespace sudoduel
