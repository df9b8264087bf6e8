#pragma once

#include "app/files/text/read_error.h"
#include "core/match/setup.h"

#include <memory>
#include <vector>

namespace sudoduel {

/// What a player had added to a puzzle when another program saved it.
struct SavedProgress
{
    Grid entries;
    PerCell<DigitSet> marks;
};

struct PuzzleRecord
{
    /// As written; they may clash.
    Grid clues;
    /// Where it starts in its file.
    int line = 0;
    /// Null if the file holds only the clues, as most do.
    std::shared_ptr<const SavedProgress> progress;
};

using PuzzleRecords = std::vector<PuzzleRecord>;

/// Every Sudoku in the text, whose format is recognised by content. Never an empty list, and never
/// a partial one: a puzzle that is damaged or ambiguous is an error, and so is a Binairo or an Aquarium.
ReadResult<PuzzleRecords> parsePuzzles(const QString &text);
ReadResult<PuzzleRecords> readPuzzleFile(const QString &path);

/// Why the clues cannot be played, naming the two cells if they clash.
std::optional<QString> explainUnplayable(const Grid &clues, Mode mode = Mode::Duel);
/// The file's first puzzle, if it can be played.
ReadResult<Grid> readPlayablePuzzle(const QString &path, Mode mode = Mode::Duel);

/// The digits of "279"; nothing if there is anything else.
std::optional<DigitSet> digitsIn(QStringView text);

QString describe(SetupError error);

} // namespace sudoduel
