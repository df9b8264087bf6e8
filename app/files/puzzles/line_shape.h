#pragma once

#include "app/files/puzzles/cell_text.h"

#include <variant>

namespace sudoduel {

/// One row of a grid that is written over several lines.
struct TextRow
{
    enum class Kind : std::uint8_t {
        Certain,
        /// Nine cells beside a label, or that also read as a rating or a date: a row, or else a title.
        MaybeTitle,
        /// Only separators or dashes: a row of blanks, or else a spacer or a rule.
        MaybeBlank,
        /// An empty line, which only a sheet may mean as a row.
        Empty,
        /// One character: a cell of a list, a sheet's row without its trailing fields, or a puzzle's number.
        Lone,
    };

    Kind kind = Kind::Certain;
    /// Nine, except in a sheet, where there may be fewer or more.
    Cells cells;
    bool inSheet = false;
    int line = 0;
    /// A label that may as well be a tenth cell, unless the labels of all nine rows count up or down.
    QString label{};
    /// Its gaps may as well be missing cells, unless no row of the grid writes its blanks out.
    bool spacesAreBlanks = false;
};

/// A horizontal rule or a comment: it neither is nor interrupts a grid.
struct Decoration
{};

/// Text that may stand above a puzzle.
struct Title
{
    /// What is wrong with it as a row, if it is nearly one.
    QString damage;
    /// Whether it could be a row of some grid that we cannot read.
    bool isForeignRow = false;
};

using LineShape = std::variant<PuzzleRecords, TextRow, Decoration, Title>;

/// What a plain line is, judged by itself. One that looks like a puzzle but is none is an error.
ReadResult<LineShape> shapeOf(QString line, int number);

/// How many cells a plain line would have in a puzzle of any size and signs; 0 if it is no such row.
qsizetype widthOf(QStringView line);

} // namespace sudoduel
