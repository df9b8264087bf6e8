#include "core/practice/new_puzzle.h"

#include "core/binary/generator.h"
#include "core/sudoku/generator.h"

#include <algorithm>

namespace sudoduel {

PuzzleChoice PuzzleChoice::fitted() const
{
    const SideRange sides = sidesOf(kind);
    const std::vector<Grade> grades = gradesOf(kind);
    const int within = std::clamp(side, sides.smallest, sides.largest);
    return {kind, within + (within - sides.smallest) % sides.step,
            std::clamp(grade, grades.front(), grades.back())};
}

std::optional<Puzzle> newPuzzle(const PuzzleChoice &choice, std::uint64_t seed, const std::stop_token &stop,
                                const std::function<void(double)> &onProgress)
{
    if (choice.kind == PuzzleKind::Sudoku)
        return generatePuzzle({choice.grade, {}}, seed);
    return generatePuzzle(BinaryRequest{choice.kind, choice.side, choice.grade}, seed, stop, onProgress);
}

} // namespace sudoduel
