#pragma once

#include "app/desktop/practice/game/practice_controller.h"
#include "app/desktop/practice/hints/message.h"

#include <QCoreApplication>

namespace sudoduel {

/// What practice says about mistakes, and about the actions that mend them.
class CheckMessage
{
    Q_DECLARE_TR_FUNCTIONS(CheckMessage)

public:
    /// For a game that has wrong entries or wrong marks.
    static Message ofMistakes(const PracticeGame &game);
    static Message ofSweep(PracticeController::Sweep kind, const Sheet &before, const Sheet &after);

private:
    static QString listOf(const SpotSet &spots);
};

} // namespace sudoduel
