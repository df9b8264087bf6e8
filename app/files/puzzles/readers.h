#pragma once

#include "app/files/puzzles/puzzle_file.h"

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
/// Nothing if the line holds no id from Simon Tatham's puzzles.
std::optional<ReadResult<Grid>> parseSoloId(const QString &line, int number);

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
