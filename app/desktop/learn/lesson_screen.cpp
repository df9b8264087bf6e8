#include "app/desktop/learn/lesson_screen.h"

#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/learn/exercise_board.h"
#include "app/desktop/learn/exercise_wording.h"
#include "app/desktop/learn/lesson_wording.h"
#include "app/desktop/practice/hints/message_panel.h"

namespace sudoduel {

LessonScreen::LessonScreen(const KeyMap &keys, Topic topic, const Exercise &example)
    : ExerciseScreen(keys, topic)
{
    Attempt shown(example);
    while (!shown.explained())
        shown.revealMore();
    const DrillAnswer answer = *shown.explained();
    board().setAttempt(shown);
    board().setSelection(example.subject.value_or(answer.move).cell, {}, std::nullopt);

    Message message = ExerciseWording::reasoningFor(example, answer);
    message.title = tr("Lesson %1 of %2").arg(placeOf(topic) + 1).arg(Topic::count);
    message.prepend(LessonWording::of(topic).idea + "\n\n" + tr("On this board:"));
    words().setMessage(message);

    Button *drill =
        (new Button(tr("Try it")))->accented(theme().hintShade)->onClick(this, &LessonScreen::drillRequested);
    QBoxLayout *others = row({{(new Button(tr("Back")))->onClick(this, &Screen::backRequested), 1}});
    if (topic.technique())
        others->insertWidget(
            0, (new Button(tr("A puzzle that needs it")))->onClick(this, &LessonScreen::puzzleRequested), 2);
    arrange(column({drill, others}));
    setFocusProxy(drill);
}

} // namespace sudoduel
