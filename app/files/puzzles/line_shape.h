#pragma once

#include "app/files/puzzles/readers.h"

#include <variant>

namespace sudoduel {

/// One row of a grid that is written over several lines.
struct TextRow
{
    enum class Kind : std::uint8_t {
        Certain,
        /// Only separators or dashes: a row of blanks, or else a spacer or a rule.
        MaybeBlank,
        /// An empty line, which only a sheet may mean as a row.
        Empty,
        /// One character: a sheet's row without its trailing fields, or else a puzzle's number.
        Lone,
    };

    Kind kind = Kind::Certain;
    /// Nine, except in a sheet, where there may be fewer or more.
    std::vector<CellText> cells;
    bool inSheet = false;
    int line = 0;
};

/// A horizontal rule or a comment: it neither is nor interrupts a grid.
struct Decoration
{};

/// Text that may stand above a puzzle.
struct Title
{
    /// How many cells it would hold, if it looks like a damaged row.
    std::optional<int> cellsIfRow;
    /// The one field that keeps it from being a sheet's row, if there is just one.
    QString strayField;
};

using LineShape = std::variant<PuzzleRecords, TextRow, Decoration, Title>;

/// The pieces between any of the separators, less the empty ones.
std::vector<QStringView> wordsOf(QStringView line, QStringView separators);

/// Folds full-width, typographic and box-drawing characters into ASCII, and drops a comment.
/// Gives nothing for a line that is only a comment.
std::optional<QString> plainLine(QStringView line);

/// What a plain line is, judged by itself.
ReadResult<LineShape> shapeOf(const QString &line, int number);

} // namespace sudoduel
