#pragma once

#include "core/practice/mark_drawing.h"
#include "core/puzzle/grid.h"
#include "core/puzzle/spot.h"
#include "core/puzzle/unit.h"

namespace sudoduel {

/// What a player has written in one cell. Marks stay under an entry, and show again if it is erased.
struct CellNotes
{
    std::optional<Digit> entry;
    DigitSet centre;
    DigitSet corner;
    /// One of nine colours, each chosen with its digit's key.
    std::optional<Digit> colour;

    /// Of either kind, and none under an entry.
    DigitSet shownMarks() const { return entry ? DigitSet() : centre | corner; }
    bool operator==(const CellNotes &) const = default;
};

/// Everything that a player has written on a puzzle.
struct Sheet
{
    PerSpot<CellNotes> cells;
    /// Beside each row and then each column, by Unit::index().
    std::array<DigitSet, 18> margins{};
    MarkDrawing drawing;

    /// A Sudoku's clues and entries together.
    Grid gridOver(const Grid &clues) const;
    bool shows(Candidate mark) const { return cells[mark.cell].shownMarks().contains(mark.digit); }
    /// The cells of a Sudoku that show that mark.
    CellSet cellsMarked(Digit digit) const;
    /// Those that show exactly two centre marks.
    CellSet cellsWithTwoMarks() const;
    bool operator==(const Sheet &) const = default;
};

// The rest is for Sudoku, whose cells take more than an entry.

enum class Tool : std::uint8_t { Digit, Centre, Corner, Colour };

/// Applies a tool to the cells. If all of them already have what it writes, it is taken away instead.
/// Clues take only colour. With `autoClean`, an entry that clashes with nothing leaves its peers' marks.
Sheet written(Sheet sheet, const Grid &clues, CellSet cells, Tool tool, Digit digit, bool autoClean);

/// Takes the top layer off the cells: entries if any has one, else marks, else colours.
Sheet erased(Sheet sheet, CellSet cells);

/// Takes off what the tool writes. The colour tool takes nothing else; the others take the top layer if
/// none of their own marks show.
Sheet erasedWith(Tool tool, const Sheet &sheet, CellSet cells);

/// Gives each empty cell that has no centre marks every candidate, and takes from the others those
/// that a digit on the board rules out.
Sheet withAllMarks(Sheet sheet, const Grid &clues);

/// The cells that have this one's digit. For an empty cell, those that have its colour, or else the same
/// marks.
CellSet cellsLike(const Sheet &sheet, const Grid &clues, Cell cell);

/// The cells that see their own digit elsewhere.
CellSet clashesIn(const Grid &grid);

} // namespace sudoduel
