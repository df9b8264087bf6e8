#pragma once

#include "app/files/puzzles/binary_file.h"
#include "app/files/puzzles/puzzle_file.h"
#include "core/practice/puzzle.h"
#include "core/practice/sheet.h"

namespace sudoduel {

/// The puzzles of one file, of whichever kind. They stay as they were read, which is compact.
class Collection
{
public:
    using Records = std::variant<PuzzleRecords, BinaryRecords>;

    explicit Collection(Records records);

    int size() const;
    Puzzle puzzleAt(int index) const;
    /// Where it starts in its file.
    int lineOf(int index) const;
    /// What a player had written on it, if the file says.
    std::optional<Sheet> progressAt(int index) const;

private:
    Records m_records;
};

} // namespace sudoduel
