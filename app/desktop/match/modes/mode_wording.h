#pragma once

#include "core/match/gesture.h"
#include "core/match/mode.h"
#include "core/match/ruleset.h"
#include "core/sudoku/fill_level.h"

#include <QCoreApplication>

namespace sudoduel {

/// The modes and their terms in the user's language.
class ModeWording
{
    Q_DECLARE_TR_FUNCTIONS(ModeWording)

public:
    static QString name(Mode mode);
    /// The same, but one for both sizes of team.
    static QString title(Mode mode);
    /// What it is, in a line.
    static QString summary(Mode mode);
    /// What to know while playing it, in a sentence or three.
    static QString rules(Mode mode, const Ruleset &ruleset);
    static QString name(Gesture gesture);
    static QString name(FillLevel level);
    /// With two decimals.
    static QString score(double value);
    /// Whether a room can be joined, in a few words.
    static QString seats(Mode mode, int players, int capacity, bool locked, bool watchable);
};

} // namespace sudoduel
