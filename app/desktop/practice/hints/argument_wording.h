#pragma once

#include "app/desktop/practice/hints/message.h"
#include "app/desktop/practice/hints/sudoku_words.h"
#include "core/sudoku/hints.h"

namespace sudoduel {

/// The last resort in words: suppose a candidate, and follow it to a contradiction.
class ArgumentWording : SudokuWords
{
    Q_DECLARE_TR_FUNCTIONS(ArgumentWording)

public:
    /// Has no title.
    static Message of(const CellHint &hint);

private:
    static QString ofReason(const Reason &reason);
};

} // namespace sudoduel
