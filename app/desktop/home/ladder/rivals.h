#pragma once

#include "app/desktop/kit/look/sketch.h"
#include "app/desktop/play/setup/local_game.h"

#include <QColor>
#include <QCoreApplication>

namespace sudoduel {

/// A bot of the ladder.
struct Rival
{
    Q_DECLARE_TR_FUNCTIONS(Rival)

public:
    /// The name in progress.jsonl.
    const char *id;
    const char *untranslatedName;
    Sketch (*portrait)();
    Pace pace;
    Habit habit;
    Loadout loadout;

    QString name() const;
    QString describeHabit() const;
    /// Under the Standard rules, and level.
    LocalGame duel() const;
};

/// From the slowest to the fastest. A position in it is a stage.
std::span<const Rival> rivals();
QColor colourOfStage(int stage);

/// The stage that the seat is playing for, if the setup is that of a rival's duel().
std::optional<int> stagePlayedIn(const Setup &setup, SeatIndex own);

} // namespace sudoduel
