#include "core/match/deal.h"

#include "core/sudoku/generator.h"

namespace sudoduel {

void dealByPace(Setup &setup, Fairness, std::uint64_t seed)
{
    setup.puzzles = {duelPuzzle(seed)};
    setup.limit = 6min;
}

bool isEvened(const Setup &)
{
    return false;
}

} // namespace sudoduel
