#pragma once

#include "core/match/seat_view.h"

#include <QCoreApplication>

namespace sudoduel {

/// What a Sudoku's cells hold, in words for a screen reader. Positions are left to the table.
class CellSpeech
{
    Q_DECLARE_TR_FUNCTIONS(CellSpeech)

public:
    static QString of(const CellView &cell);
    static QString ofDigit(Digit digit, CellKind kind);
    static QString listOf(DigitSet digits);
};

} // namespace sudoduel
