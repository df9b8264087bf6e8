#pragma once

#include "core/sudoku/hints.h"

// What findHints() and findGuidance() are both made of.

namespace sudoduel {

deduction::SearchOptions optionsFor(const SudokuModel &model, int costsWanted, const std::stop_token &stop);

CellSet wrongCellsOf(const Position &position);

/// False candidates that marks leave out. Those that a hint has proved are removed at once.
std::vector<deduction::Literal> claimsOf(const Position &position, Candidates &candidates);
/// The grid's candidates, less the claims that have a cheap proof.
Candidates creditedCandidates(const Position &position, const std::stop_token &stop);

/// Bin 0, then bin 1.
std::vector<CellHint> singleHints(const Candidates &candidates, const Position &position);
/// An elimination with its proof and argument, and no name.
CellHint provenHint(const SudokuModel &model, const deduction::Deduction &found);

} // namespace sudoduel
