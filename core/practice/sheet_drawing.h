#pragma once

#include "core/practice/sheet.h"

// Tinting and linking the marks of a Sudoku. Both work only on marks that show.

namespace sudoduel {

/// Which way to step through the tints or the kinds of link. After the last comes none.
enum class Turn : std::uint8_t { Forwards, Backwards };

/// Without the tints and links of marks that do not show. The sheet keeps those, for when the marks return.
MarkDrawing shownDrawing(const Sheet &sheet);

/// Gives the digit's marks in those cells the tint that follows the first one's.
Sheet withNextTint(Sheet sheet, CellSet cells, Digit digit, Turn turn);
/// At the limit, links that do not show make room. If all do, no new one is drawn.
Sheet withNextLink(Sheet sheet, Candidate from, Candidate to, Turn turn);

Sheet withoutTints(Sheet sheet, CellSet cells);
/// Those that have an end in the cells.
Sheet withoutLinks(Sheet sheet, CellSet cells);

} // namespace sudoduel
