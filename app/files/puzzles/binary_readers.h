#pragma once

#include "app/files/puzzles/binary_file.h"
#include "app/files/puzzles/readers.h"
#include "net/graphemes.h"

#include <span>

// The readers behind parseBinaryPuzzles(), which is the way to call them.

namespace sudoduel {

/// A line that holds something, in plain characters and without its comment.
struct BlockLine
{
    QString text;
    int number = 0;
    /// Whether an empty line comes before it.
    bool afterGap = false;
};

/// The lines below a header that are yet to be read. A reader takes its own from the front.
using BlockLines = std::span<const BlockLine>;

struct BinaryStart
{
    PuzzleKind kind = PuzzleKind::Binairo;
    int line = 0;
};

/// The first header or Unruly id in the text.
std::optional<BinaryStart> findBinaryStart(const QString &text);

bool holdsUnrulyId(const QString &line);
/// Every id on the line.
ReadResult<BinaryRecords> parseUnrulyIds(const QString &line, int number);

/// `header` is the number of the line that names the puzzle.
ReadResult<Binairo> takeBinairo(BlockLines &lines, int header);
ReadResult<Aquarium> takeAquarium(BlockLines &lines, int header);
/// The rows below the word "state", which is on line `header`, less the clues.
ReadResult<BitGrid> takeState(BlockLines &lines, int header, const BinaryPuzzle &puzzle);

/// Whether a line is too much like a row to be passed over as a title.
bool isSurelyBitRow(QStringView line);
bool isSurelyTankRow(QStringView line);
/// Refuses a line that holds a Sudoku, even a damaged one.
ReadResult<void> refuseWholeSudoku(const QString &line, int number);
/// Refuses a line outside any grid unless it can be taken for a title.
ReadResult<void> checkTitle(const BlockLine &line);

/// Refuses a side that the kind cannot have.
ReadResult<void> checkSide(PuzzleKind kind, const QString &side, int line);
ReadResult<void> checkHeight(qsizetype rows, qsizetype side, int line);

/// A spreadsheet may write 4 as 4.0.
QStringView withoutZeroFraction(QStringView field);

} // namespace sudoduel
