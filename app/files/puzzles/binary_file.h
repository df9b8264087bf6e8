#pragma once

#include "app/files/text/read_error.h"
#include "core/binary/solver.h"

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

/// What a bounded search makes of a puzzle that a user brings.
struct Examination
{
    BinarySolutions solutions;
    /// Why it cannot be played: clues that clash, no solution or several, nothing to fill, or a search that
    /// gave up. It points at the likely slip.
    std::optional<QString> problem;
};

/// The result means nothing if it was stopped. `onProgress` is given estimates from 0 to 1.
Examination examine(const BinaryPuzzle &puzzle, const std::stop_token &stop = {},
                    const std::function<void(double)> &onProgress = {});
/// The problem that examine() finds.
std::optional<QString> explainUnplayable(const BinaryPuzzle &puzzle);

} // namespace sudoduel
