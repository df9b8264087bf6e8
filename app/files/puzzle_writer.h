#pragma once

#include "app/files/puzzle_file.h"

#include <QByteArray>

namespace sudoduel {

/// Nine rows with bars and rules between the boxes, and no final line ending.
QByteArray formatAsGrid(const Grid &grid);

enum class PuzzleFormat : std::uint8_t { Line, Grid, Csv, Sdk, OpenSudoku };

std::optional<PuzzleFormat> puzzleFormatFromId(std::string_view id);

/// The clues of each, in a form that parsePuzzles() reads back, with no final line ending.
QByteArray formatPuzzles(const PuzzleRecords &records, PuzzleFormat format);

} // namespace sudoduel
