#pragma once

#include "app/desktop/practice/sudoku/practice_board.h"

#include <QCoreApplication>

namespace sudoduel {

/// What a practice board's cells hold, in words for a screen reader. Positions are left to the table.
class SheetSpeech
{
    Q_DECLARE_TR_FUNCTIONS(SheetSpeech)

public:
    /// Only the curtain's text, while there is one.
    static QString of(const PracticeBoard::Face &face, const PracticeBoard::Aids &aids, Cell cell);
    /// Empty for a margin that shows nothing, unless it is `selected`.
    static QString ofMargin(const PracticeBoard::Face &face, Unit line, bool selected);
    static QString ofTint(Digit digit, Tint tint);
    /// As seen from its `from`.
    static QString ofLink(const MarkLink &link);

private:
    static QString ofColour(Digit colour);
    static QStringList ofMarks(const PracticeBoard::Face &face, Cell cell);
    static QStringList ofDrawing(const Sheet &sheet, Cell cell);
    static QStringList ofAids(const Sheet &sheet, const PracticeBoard::Aids &aids, Cell cell);
    static QString ofHint(const HintPicture &hint, Cell cell);
    /// Leaves out the empty ones.
    static QString joined(QStringList phrases);
};

} // namespace sudoduel
