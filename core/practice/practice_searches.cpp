#include "core/practice/practice_searches.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Of the time before an edit that fills no cell, so much went into the writing.
constexpr Millis timeToWriteAMark = 2s;

} // namespace

std::vector<DigitSearch> searchesOf(const Grid &clues, std::span<const PracticeMove> moves)
{
    PracticeGame game(clues);
    std::vector<DigitSearch> searches;
    CellSet everFound = clues.filledCells();
    DigitSearch search{clues};
    bool isSound = true;
    for (const PracticeMove &move : moves) {
        const Millis before = game.elapsed();
        game.apply(move);
        const Grid grid = game.sheet().gridOver(clues);
        const CellSet wrong = game.wrongEntries().toCells();
        const CellSet right = grid.filledCells() - wrong;
        const bool isMark = std::holds_alternative<practice::Edit>(move.what) && grid == search.grid;
        search.length += std::max(game.elapsed() - before - (isMark ? timeToWriteAMark : 0ms), 0ms);
        search.tookHint = search.tookHint || std::holds_alternative<practice::Hinted>(move.what);
        if (grid == search.grid)
            continue;

        if (const CellSet fresh = right - everFound; fresh.size() == 1 && isSound) {
            search.found = fresh.first();
            searches.push_back(search);
        }
        everFound = everFound | right;
        search = {grid};
        isSound = wrong.empty();
    }
    if (isSound && !game.isSolved())
        searches.push_back(search);
    return searches;
}

} // namespace sudoduel
