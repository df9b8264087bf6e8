#include "app/files/puzzles/readers.h"

namespace sudoduel {

tl::unexpected<ReadError> refuseHeadless(int line, PuzzleKind kind)
{
    return readError(
        line,
        kind == PuzzleKind::Binairo
            ? PuzzleText::tr(
                  "This looks like a Binairo, not a Sudoku. Put \"binairo\" alone on a line above it.")
            : PuzzleText::tr(
                  "This looks like an Aquarium, not a Sudoku. Put \"aquarium\" alone on a line above it."));
}

PuzzleRecord recordOf(const PerCell<CellText> &cells, int line)
{
    PuzzleRecord record{{}, line, nullptr};
    SavedProgress progress;
    for (const Cell cell : CellSet::all()) {
        if (const std::optional<Digit> digit = cells[cell].digit)
            (cells[cell].isEntry ? progress.entries : record.clues).set(cell, *digit);
        else
            progress.marks[cell] = cells[cell].marks;
    }
    if (progress.entries != Grid() || progress.marks != PerCell<DigitSet>())
        record.progress = std::make_shared<const SavedProgress>(progress);
    return record;
}

} // namespace sudoduel
