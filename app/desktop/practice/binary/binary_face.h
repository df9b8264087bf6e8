#pragma once

#include "app/desktop/practice/hints/hint_ladder.h"

namespace sudoduel {

/// All that a binary puzzle's board shows.
struct BinaryFace
{
    BinaryPuzzle puzzle;
    /// Clues and entries.
    BitGrid board;
    SpotSet errors;
    Rung rung = Rung::None;
    BinaryHints hints;
    std::optional<BinaryHint> focus;
    /// If not empty, it is shown instead of everything on the grid.
    QString curtain;

    /// Every cell that the focus's proof speaks of.
    SpotSet involvedSpots() const
    {
        SpotSet spots;
        for (const BinaryRule &rule : focus ? focus->proof : std::vector<BinaryRule>())
            spots |= rule.spotsIn(puzzle);
        return spots;
    }
};

} // namespace sudoduel
