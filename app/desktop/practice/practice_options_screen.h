#pragma once

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/practice/game/practice_controller.h"
#include "core/learn/topic.h"

namespace sudoduel {

/// The less frequent things to do with a practice game, its options and its keys.
class PracticeOptionsScreen : public Screen
{
    Q_OBJECT

public:
    /// `lesson` is the one that a hint offers. A controller reaches it only here, as the board takes all its
    /// buttons.
    PracticeOptionsScreen(PracticeController &controller, const KeyMap &keys, std::optional<Topic> lesson);

signals:
    /// The game is paused behind this screen, so the change is to be made once it is back.
    void actionChosen(const std::function<void()> &action);
    void lessonRequested(sudoduel::Topic topic);
    void printRequested();
    void abandonRequested();

private:
    QLayout *actions(PracticeController &controller);
    QLayout *options(PracticeController &controller);
    static QWidget *keyList(const KeyMap &keys, const Puzzle &puzzle);
    static QWidget *toolKeyList(const KeyMap &keys);
};

} // namespace sudoduel
