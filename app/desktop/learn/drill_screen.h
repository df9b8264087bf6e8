#pragma once

#include "app/desktop/learn/exercise_screen.h"
#include "core/learn/attempt.h"

namespace sudoduel {

class Keypad;
class Text;

/// One position after another of a topic, each to be solved by a single move.
class DrillScreen : public ExerciseScreen
{
    Q_OBJECT

public:
    DrillScreen(const KeyMap &keys, const Attempt &first);

    void setAttempt(const Attempt &attempt);
    /// With `answersToPass` the drill is passed, and the next position counts from 0 again.
    void setScore(int rightInARow);

    const Attempt &attempt() const { return m_attempt; }
    bool isPassed() const { return m_rightInARow == answersToPass; }

signals:
    /// Once for each position, as soon as its attempt has an outcome.
    void decided(bool isRight);
    void solved();
    void mistaken();
    void positionRequested();
    void lessonRequested();
    /// After a pass.
    void nextLessonRequested();

private:
    bool isPlayed() const override { return !m_attempt.isSolved(); }

    void press(Press press);
    void answer(Candidate move);
    void revealMore();
    void goOn();
    /// Tells of what a change to the attempt has brought, and shows it.
    void settle(bool wasDecided);
    void refresh();
    QString wayOn() const;

    Attempt m_attempt;
    int m_rightInARow = 0;
    Keypad *m_keypad;
    QWidget *m_keypadRow;
    Text *m_score;
    Button *m_wayOn;
    Button *m_aside;
};

} // namespace sudoduel
