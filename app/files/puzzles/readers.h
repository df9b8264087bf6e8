#pragma once

#include "app/files/puzzles/puzzle_file.h"
#include "core/binary/puzzle.h"

#include <QCoreApplication>

// The readers behind parsePuzzles(), which is the way to call them.

namespace sudoduel {

struct PuzzleText
{
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)
};

/// Lines, rows, sheets, pencil-mark grids and Solo ids, in any mixture.
ReadResult<PuzzleRecords> parseTextPuzzles(const QString &text);
/// OpenSudoku and KSudoku.
ReadResult<PuzzleRecords> parseXmlPuzzles(const QString &text);
ReadResult<PuzzleRecords> parseGnomeSave(const QString &text);
/// Every id from Simon Tatham's Solo on the line, which may be none.
ReadResult<PuzzleRecords> parseSoloIds(const QString &line, int number);
/// Nothing unless the line is the code that GNOME Sudoku shares a puzzle by.
std::optional<ReadResult<Grid>> parseGnomeCode(QStringView line, int number);
/// Nothing unless the line is in HoDoKu's library format, or has its + before each entry.
std::optional<PuzzleRecord> parseHodokuLine(const QString &line, int number);

/// For a Binairo or an Aquarium that lacks the line that names it.
tl::unexpected<ReadError> refuseHeadless(int line, PuzzleKind kind);

inline tl::unexpected<ReadError> refuseVariant(int line, const QString &variant)
{
    return readError(line, PuzzleText::tr("This is %1, which SudoDuel does not play.").arg(variant));
}

/// Far longer than any puzzle's line, and short enough to examine in several ways.
constexpr int longestLine = 64 * 1024;

inline tl::unexpected<ReadError> refuseLongLine(int line)
{
    return readError(line,
                     PuzzleText::tr("This line is longer than the limit of %1 characters.").arg(longestLine));
}

/// One cell as a file gives it.
struct CellText
{
    std::optional<Digit> digit;
    bool isEntry = false;
    DigitSet marks;

    bool isBlank() const { return !digit && marks.empty(); }
};

PuzzleRecord recordOf(const PerCell<CellText> &cells, int line);

} // namespace sudoduel
