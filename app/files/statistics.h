#pragma once

#include "app/files/data_folder.h"
#include "core/practice/new_puzzle.h"

namespace sudoduel {

/// One solved practice game.
struct Solve
{
    /// Its save's id, so that it is counted once.
    QString id;
    QString origin;
    Grade grade = Grade::Easy;
    Millis time{};
    int hints = 0;
    PuzzleKind kind = PuzzleKind::Sudoku;
    int side = Digit::count;
};

/// Appends to the ledger statistics.jsonl. Or gives a message for the user.
tl::expected<void, QString> recordSolve(const DataFolder &folder, const Solve &solve);

struct Statistics
{
    struct OfGrade
    {
        int solved = 0;
        int withoutHints = 0;
        Millis median{};
        /// Among those without hints.
        std::optional<Millis> best;
    };

    std::vector<Solve> solves;
    /// For the user, if some of the file could not be read.
    QString warning;

    static Statistics load(const DataFolder &folder);
    /// `choice` must be fitted.
    OfGrade of(const PuzzleChoice &choice) const;
};

} // namespace sudoduel
