#pragma once

#include "app/files/text/read_error.h"
#include "core/binary/puzzle.h"

#include <vector>

namespace sudoduel {

struct BinaryRecord
{
    BinaryPuzzle puzzle;
    /// Where it starts in its file.
    int line = 0;
    /// What a player had entered; blank if the file holds only the puzzle.
    BitGrid entries;
};

using BinaryRecords = std::vector<BinaryRecord>;

/// Whether the text is meant to hold Binairos or Aquariums, even if damaged ones.
bool looksLikeBinaryPuzzles(const QString &text);
/// Our own blocks, and Tatham's Unruly ids. Never an empty list, and never a partial one.
ReadResult<BinaryRecords> parseBinaryPuzzles(const QString &text);

/// Our own block, ending in a newline.
QByteArray formatPuzzle(const BinaryPuzzle &puzzle);
/// The cells in reading order: 0 and 1, or x and ~, with dots for blanks.
QByteArray formatCells(const BinaryPuzzle &puzzle, const BitGrid &cells);

/// Why it cannot be played: clues that clash, which are named, no solution or several, or nothing to fill.
std::optional<QString> explainUnplayable(const BinaryPuzzle &puzzle);

} // namespace sudoduel
