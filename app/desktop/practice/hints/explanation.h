#pragma once

#include "app/desktop/practice/hints/message.h"
#include "app/desktop/practice/hints/sudoku_words.h"
#include "core/puzzle/spot.h"
#include "core/sudoku/hints.h"

namespace sudoduel {

/// What each rung of the ladder says.
class Explanation : SudokuWords
{
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    /// These two suit any puzzle.
    static Message whereToLook(bool canFill);
    static QString lookAt(Spot spot);

    /// Names the technique and the places involved, and gives nothing away.
    static Message whatToLookAt(const CellHint &hint);
    static Message why(const CellHint &hint, const HintGrid &hints);
    /// Nothing, or what a single needs gone that no digit on the grid rules out.
    static QStringList marksBehind(const CellHint &hint, const HintGrid &hints, const Grid &grid);
    /// After the last rung has placed the hint's digit, or taken out all that it rules out.
    static Message done(const CellHint &hint);

private:
    static QString nameOf(const CellHint &hint);
    static QString clueTo(const Single &single);
    static QString ofSingle(const Single &single);
};

} // namespace sudoduel
