#pragma once

#include "core/sudoku/candidate_set.h"
#include "core/sudoku/hints.h"

namespace sudoduel {

// A pattern is made by the candidates that are missing from it. These give the places where that matters: the
// reasoning holds in any position that has no more candidates there.

CandidateSet premisesOf(const CellHint &elimination);
CandidateSet premisesOf(const Single &single);

} // namespace sudoduel
