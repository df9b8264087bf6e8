#pragma once

#include "app/desktop/controllers/practice_controller.h"
#include "app/desktop/input/key_map.h"
#include "app/desktop/screens/screen.h"

namespace sudoduel {

/// The less frequent things to do with a practice game, its options and its keys.
class PracticeOptionsScreen : public Screen
{
    Q_OBJECT

public:
    PracticeOptionsScreen(PracticeController &controller, const KeyMap &keys);

signals:
    /// The game is paused behind this screen, so the change is to be made once it is back.
    void actionChosen(const std::function<void()> &action);
    void printRequested();
    void abandonRequested();

private:
    QLayout *actions(PracticeController &controller);
    QLayout *options(PracticeController &controller);
    static QWidget *keyList(const KeyMap &keys, const Puzzle &puzzle);
};

} // namespace sudoduel
