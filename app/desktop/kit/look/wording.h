#pragma once

#include "core/match/event.h"
#include "core/match/outcome.h"
#include "core/puzzle/kind.h"
#include "core/sudoku/technique.h"

#include <QCoreApplication>

namespace sudoduel {

/// Core's values in the user's language.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString name(Ability ability);
    static QString explanation(const AbilityTerms &terms);
    static QString name(Tier tier);
    static QString name(Grade grade);
    static QString name(PuzzleKind kind);
    /// "10×10".
    static QString size(int side);
    static QString botLevel(int level);
    /// Each with its number, from the lowest.
    static QStringList botLevels();
    static QString reason(Refusal refusal);
    /// What marks a player on a shared grid, since colour alone must not.
    static QString seatLetter(SeatIndex seat);
    static QString rating(int value, bool provisional);

    /// In Western digits, as on the boards, with the language's point or comma.
    static QString decimal(double value, int places);
    /// "2:41", or "1:02:41"; rounded down.
    static QString clock(Millis time);
    /// Rounded up, so that "0 s" is never shown of something that still runs. It never breaks across lines.
    static QString secondsLeft(Millis time);
};

} // namespace sudoduel
