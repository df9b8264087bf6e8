#pragma once

#include "app/desktop/learn/exercise_screen.h"
#include "core/learn/exercise.h"

namespace sudoduel {

/// A topic's idea in a few sentences, drawn on an example.
class LessonScreen : public ExerciseScreen
{
    Q_OBJECT

public:
    LessonScreen(const KeyMap &keys, Topic topic, const Exercise &example);

signals:
    void drillRequested();
    /// For a whole puzzle that needs the technique. The basics do not offer one.
    void puzzleRequested();
};

} // namespace sudoduel
