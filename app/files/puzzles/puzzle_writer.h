#pragma once

#include "app/files/puzzles/binary_file.h"
#include "app/files/puzzles/puzzle_file.h"

#include <QByteArray>

namespace sudoduel {

/// Nine rows with bars and rules between the boxes, and no final line ending.
QByteArray formatAsGrid(const Grid &grid);
/// A line for each row, with `separator` between its cells, and no final line ending.
QByteArray formatRows(const BinaryPuzzle &puzzle, const BitGrid &cells, const QByteArray &separator);

enum class PuzzleFormat : std::uint8_t { Line, Grid, Csv, Sdk, OpenSudoku };

std::optional<PuzzleFormat> puzzleFormatFromId(std::string_view id);

/// The clues of each, in a form that parsePuzzles() reads back, with no final line ending.
QByteArray formatPuzzles(const PuzzleRecords &records, PuzzleFormat format);
/// The same, in a form that parseBinaryPuzzles() reads back. Grid is our own blocks, Csv the same with
/// commas, and Line Unruly's ids. Nothing if the format cannot hold one of them.
std::optional<QByteArray> formatBinaryPuzzles(const BinaryRecords &records, PuzzleFormat format);

} // namespace sudoduel
