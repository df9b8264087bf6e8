#pragma once

#include "app/desktop/practice/hints/message.h"
#include "app/desktop/practice/hints/sudoku_words.h"
#include "core/learn/attempt.h"

namespace sudoduel {

/// What is said beside an exercise: its task, its help, and the verdict on a move.
class ExerciseWording : SudokuWords
{
    Q_DECLARE_TR_FUNCTIONS(ExerciseWording)

public:
    static Message of(const Attempt &attempt);
    /// Why a right answer is right. It has no title.
    static Message reasoningFor(const Exercise &exercise, const DrillAnswer &answer);

private:
    static Message ofTask(Topic topic);
    static Message ofHelp(const Attempt &attempt);
    static QString ofNudge(const Nudge &nudge);
    static QString ofLink(Candidate struck, const Single &single);
    static QString whyNot(const Exercise &exercise, const DrillAnswer &answer);
    static QString whyNotStruck(const Exercise &exercise, const DrillAnswer &answer);
};

} // namespace sudoduel
