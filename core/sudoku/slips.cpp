#include "core/sudoku/slips.h"

#include "core/sudoku/solver.h"

namespace sudoduel {

std::vector<Candidate> findCorrections(const Grid &clues)
{
    std::vector<Candidate> corrections;
    for (const Cell cell : clues.filledCells()) {
        Grid changed = clues;
        changed.clear(cell);
        for (const Digit digit : Candidates(changed).in(cell)) {
            changed.set(cell, digit);
            if (uniqueSolution(changed))
                corrections.push_back({cell, digit});
        }
    }
    return corrections;
}

} // namespace sudoduel
