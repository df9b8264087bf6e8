#pragma once

#include "core/learn/exercise.h"

namespace sudoduel {

/// What a move in an exercise comes to, and why.
struct DrillAnswer
{
    enum class Kind : std::uint8_t {
        Right,

        // These leave the run of right answers alone.
        /// The cell is filled, or lacks the candidate to be struck.
        NothingThere,
        /// The question is about another cell.
        OtherCell,
        /// A single gives that digit, but not the one that is asked for.
        OtherSingle,

        // These end it.
        /// The digit is in the cell's row, column or box already.
        Clashes,
        /// The digit breaks no rule yet, but is not the cell's answer.
        WrongDigit,
        /// The digit is the cell's answer, but nothing shows that yet.
        Guessed,
        /// The struck candidate is the cell's answer.
        StruckTheAnswer,
        /// The struck candidate is false, but this technique does not show it.
        NotShown,
    };

    Kind kind = Kind::Right;
    Candidate move;
    /// For a right answer, the first of the exercise's uses that gives it, if it has any.
    std::optional<CellHint> use;
    /// For a clash, the cell that has the digit.
    std::optional<Cell> clash;
    /// Whether a wrongly struck candidate is one of those that make up a pattern.
    bool isInPattern = false;

    bool isRight() const { return kind == Kind::Right; }
    bool isMistake() const { return kind >= Kind::Clashes; }
};

/// `move` is the digit entered or the candidate struck, as answerKindOf() says.
DrillAnswer judge(const Exercise &exercise, Candidate move);

} // namespace sudoduel
