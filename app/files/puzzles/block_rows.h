#pragma once

#include "app/files/puzzles/binary_readers.h"

namespace sudoduel {

/// One line of a block, cut into cells that point into its text.
struct BlockRow
{
    enum class Kind : std::uint8_t {
        Certain,
        /// Only separators or dashes: a row of blanks, or else a spacer or a rule.
        MaybeBlank,
        /// A title, unless it stands where the grid lacks a row.
        Unlikely,
    };

    Kind kind = Kind::Certain;
    std::vector<QStringView> cells;
    int line = 0;
};

using BlockRows = std::vector<BlockRow>;

/// Whether it is the line between a puzzle and what a player had entered.
bool startsState(const BlockLine &line);
/// Whether it holds nothing but separators and the strokes of a rule.
bool isRuleOrSpacer(QStringView line);
/// The pieces between spaces, commas, bars, quotes and brackets.
std::vector<QStringView> fieldsOf(QStringView line);

/// The number of cells that most rows have, so that the odd one out gets the blame.
qsizetype usualWidth(const BlockRows &rows);

/// Takes the rows of one grid that should be about square, and any titles above it. `cut` holds a row for
/// each of `lines`. The rows may yet be ragged, too few or too many.
ReadResult<BlockRows> takeRows(BlockLines &lines, const BlockRows &cut);

} // namespace sudoduel
