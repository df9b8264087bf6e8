#pragma once

#include "app/files/puzzles/readers.h"

namespace sudoduel {

/// The puzzles on a plain line, whatever labels, ratings or parts of a link stand round them. Empty if
/// nothing on it looks like a puzzle, and an error if something does but is not one.
ReadResult<PuzzleRecords> puzzlesOnLine(QStringView line, int number);

} // namespace sudoduel
