#pragma once

#include "app/desktop/practice/practice_board.h"
#include "core/match/seat_view.h"

#include <QCoreApplication>

namespace sudoduel {

/// What a Sudoku's cells hold, in words for a screen reader. Positions are left to the table.
class CellSpeech
{
    Q_DECLARE_TR_FUNCTIONS(CellSpeech)

public:
    static QString of(const CellView &cell);
    /// Only the curtain's text, while there is one.
    static QString of(const PracticeBoard::Face &face, Cell cell);
    /// Empty for a margin that shows nothing, unless it is `selected`.
    static QString ofMargin(const PracticeBoard::Face &face, Unit line, bool selected);

private:
    static QString ofDigit(Digit digit, CellKind kind);
    static QString ofColour(Digit colour);
    static QStringList ofMarks(const PracticeBoard::Face &face, Cell cell);
    static QString ofHint(const HintPicture &hint, Cell cell);
    /// Leaves out the empty ones.
    static QString joined(QStringList phrases);
};

} // namespace sudoduel
