#pragma once

#include "core/binary/hints.h"
#include "core/practice/puzzle.h"
#include "core/practice/sheet.h"
#include "core/sudoku/hints.h"

// Hints for a puzzle of any kind, as the ladder deals with them.

namespace sudoduel {

using PracticePosition = std::variant<Position, BinaryPosition>;

/// One cell of the hint grid.
struct Shade
{
    Spot spot;
    int bin = 0;
    /// Otherwise it can only be narrowed down.
    bool fills = true;
};

/// A value to write, and why.
struct Answer
{
    Spot spot;
    Digit value;
    /// The candidates that had to go first.
    std::vector<Candidate> ruledOut;
    std::variant<NextDigit, BinaryHint> reasons;
};

struct Hints
{
    std::variant<HintGrid, BinaryHints> found;

    /// Whether a wrong entry leaves no sound step.
    bool isBlocked() const;
    /// One for each of the found cells, in their order.
    std::vector<Shade> shades() const;
    /// Nothing if that cell can only be narrowed down.
    std::optional<Answer> answerAt(std::size_t index) const;
};

/// `onFirstShade` may be given bin 0 early.
Hints findHelp(const PracticePosition &position, const std::stop_token &stop,
               const std::function<void(const Hints &)> &onFirstShade);
/// The easiest next value. Nothing if the board is full or wrong, or the search was stopped.
std::optional<Answer> findAnswer(const PracticePosition &position, const std::stop_token &stop);

/// Without all that a hint rules out. The centre marks of those cells become what is left of `candidates`, so
/// the step shows even where there were no marks, and ones that were partial or wrong do not linger.
Sheet withStepTaken(Sheet sheet, const CellHint &hint, const Candidates &candidates);

} // namespace sudoduel
