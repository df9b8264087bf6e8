#pragma once

#include "app/desktop/practice/hints/message.h"
#include "core/puzzle/spot.h"
#include "core/sudoku/hints.h"

#include <QCoreApplication>
#include <QStringList>

namespace sudoduel {

/// Hints in plain sentences.
class Explanation
{
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    /// These two suit any puzzle.
    static Message whereToLook(bool canFill);
    static QString lookAt(Spot spot);

    /// Names the places involved, and gives nothing away.
    static Message whatToLookAt(const CellHint &hint);
    static Message why(const CellHint &hint, const HintGrid &hints);
    static Message filled(const NextDigit &next);

private:
    static QString nameOf(const CellHint &hint);
    static QString ofSingle(const Single &single);
    static QString ofStep(const CellHint &hint, const Candidates &candidates);
    static QString ofWing(const Step &step, Candidate target, const Candidates &candidates);
    static QStringList ofArgument(const std::vector<Reason> &argument);
    static QString ofReason(const Reason &reason);

    static QString text(Cell cell);
    static QString text(Digit digit);
    static QString text(Unit unit);
    template <typename Set>
    static QString listOf(const Set &set);
};

} // namespace sudoduel
