#pragma once

#include "app/files/puzzles/readers.h"

namespace sudoduel {

/// Whether 81 signs draw the nine regions of a Jigsaw Sudoku.
bool isRegionMap(QStringView signs);

/// Some grids in a text are no puzzles, as only their neighbours show. Drops a puzzle's solution, makes one
/// puzzle of nine grids that list its rows' candidates, and refuses a map of regions.
ReadResult<PuzzleRecords> withoutCompanions(PuzzleRecords records);

} // namespace sudoduel
