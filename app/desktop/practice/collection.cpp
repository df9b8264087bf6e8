#include "app/desktop/practice/collection.h"

namespace sudoduel {
namespace {

Puzzle puzzleIn(const PuzzleRecord &record)
{
    return record.clues;
}

Puzzle puzzleIn(const BinaryRecord &record)
{
    return record.puzzle;
}

std::optional<Sheet> progressIn(const PuzzleRecord &record)
{
    if (!record.progress)
        return std::nullopt;
    Sheet sheet;
    for (const Cell cell : record.clues.emptyCells())
        sheet.cells[cell] = {record.progress->entries.at(cell), record.progress->marks[cell]};
    return sheet;
}

std::optional<Sheet> progressIn(const BinaryRecord &record)
{
    const Entries entries = toEntries(record.entries);
    Sheet sheet;
    for (const Spot spot : Puzzle(record.puzzle).openSpots().list())
        sheet.cells[spot].entry = entries[spot];
    return sheet;
}

} // namespace

Collection::Collection(Records records)
    : m_records(std::move(records))
{}

int Collection::size() const
{
    return std::visit([](const auto &records) { return static_cast<int>(records.size()); }, m_records);
}

Puzzle Collection::puzzleAt(int index) const
{
    return std::visit([index](const auto &records) { return puzzleIn(records[index]); }, m_records);
}

int Collection::lineOf(int index) const
{
    return std::visit([index](const auto &records) { return records[index].line; }, m_records);
}

std::optional<Sheet> Collection::progressAt(int index) const
{
    return std::visit([index](const auto &records) { return progressIn(records[index]); }, m_records);
}

} // namespace sudoduel
