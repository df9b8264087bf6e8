#include "app/files/puzzles/companions.h"

#include "app/files/puzzles/cell_text.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// A row of 729 candidates: each cell is nine places, with a digit only in its own.
bool listsCandidates(const PuzzleRecord &record)
{
    std::array<bool, 9> listed{};
    for (const Cell place : CellSet::all()) {
        const std::optional<Digit> digit = record.clues.at(place);
        if (digit && digit->index() != place.column())
            return false;
        listed[place.row()] = listed[place.row()] || digit.has_value();
    }
    return std::ranges::all_of(listed, std::identity());
}

PuzzleRecord puzzleOfCandidates(std::span<const PuzzleRecord> rows)
{
    PerCell<CellText> cells;
    for (const Cell cell : CellSet::all()) {
        for (const Digit digit : DigitSet::all()) {
            if (rows[cell.row()].clues.isFilled(Cell(cell.column(), digit.index())))
                cells[cell].marks.insert(digit);
        }
        if (cells[cell].marks.size() == 1)
            cells[cell].digit = cells[cell].marks.first();
    }
    return recordOf(cells, rows.front().line);
}

void joinCandidates(PuzzleRecords &records)
{
    auto kept = records.begin();
    for (std::span<const PuzzleRecord> rest = records; !rest.empty(); ++kept) {
        const bool joins = rest.size() >= 9 && std::ranges::all_of(rest.first(9), listsCandidates);
        *kept = joins ? puzzleOfCandidates(rest) : rest.front();
        rest = rest.subspan(joins ? 9 : 1);
    }
    records.erase(kept, records.end());
}

/// On one line, a full grid is taken for the solution even if it is mistyped.
bool solves(const PuzzleRecord &full, const PuzzleRecord &puzzle)
{
    if (full.line == puzzle.line)
        return true;
    const CellSet clues = puzzle.clues.filledCells();
    for (const Cell cell : clues) {
        if (full.clues.at(cell) != puzzle.clues.at(cell))
            return false;
    }
    return clues.size() >= fewestClues;
}

} // namespace

bool isRegionMap(QStringView signs)
{
    if (signs.size() != Cell::count)
        return false;
    int joins = 0;
    for (int index = 0; index < Cell::count; ++index) {
        joins += index % 9 > 0 && signs[index] == signs[index - 1] ? 1 : 0;
        joins += index >= 9 && signs[index] == signs[index - 9] ? 1 : 0;
    }
    // Nine cells in one piece have at least eight joins.
    return joins >= 9 * 8
           && std::ranges::all_of(signs, [signs](QChar sign) { return signs.count(sign) == 9; });
}

ReadResult<PuzzleRecords> withoutCompanions(PuzzleRecords records)
{
    joinCandidates(records);
    std::vector<std::size_t> puzzles;
    std::vector<std::size_t> fulls;
    for (std::size_t index = 0; index < records.size(); ++index) {
        const Grid &clues = records[index].clues;
        const int empty = clues.emptyCells().size();
        if (empty <= 9 && isRegionMap(QString::fromStdString(clues.toLine())))
            return refuseVariant(records[index].line, PuzzleText::tr("a Jigsaw Sudoku"));
        (empty == 0 ? fulls : puzzles).push_back(index);
    }
    // A solution stands next to its puzzle, or in a list of solutions in the puzzles' order.
    std::vector<bool> isSolution(records.size());
    for (std::size_t rank = 0; rank < fulls.size(); ++rank) {
        const auto next =
            static_cast<std::size_t>(std::ranges::lower_bound(puzzles, fulls[rank]) - puzzles.begin());
        isSolution[fulls[rank]] =
            std::ranges::any_of(std::array{next - 1, next, rank}, [&](std::size_t puzzle) {
                return puzzle < puzzles.size() && solves(records[fulls[rank]], records[puzzles[puzzle]]);
            });
    }
    std::erase_if(records, [&](const PuzzleRecord &record) { return isSolution[&record - records.data()]; });
    return records;
}

} // namespace sudoduel
