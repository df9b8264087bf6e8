#pragma once

#include "app/desktop/home/ladder/ladder.h"

namespace sudoduel {

/// Paces and records in the user's language.
class ProgressWording
{
    Q_DECLARE_TR_FUNCTIONS(ProgressWording)

public:
    /// "7.5 s".
    static QString seconds(Pace pace);
    /// "About 7.5 s a cell".
    static QString pace(Pace pace);
    /// The player's own, which they may not have yet.
    static QString pace(const PlayerProgress &progress);
    static QString record(PlayerProgress::Record record);
    /// "Rival 3 of 10".
    static QString stage(int stage);
    /// The record against that rival, or what it takes to open them.
    static QString standing(const Ladder &ladder, int stage);
};

} // namespace sudoduel
