#pragma once

#include "app/files/puzzles/line_shape.h"

namespace sudoduel {

/// The grids in a run of rows that no text interrupts. Blank rows count as rows or as spacers, and doubtful
/// ones as rows or as titles, whichever makes whole grids; if that cannot be told, it is an error.
ReadResult<PuzzleRecords> gridsInRun(std::vector<TextRow> run);

} // namespace sudoduel
