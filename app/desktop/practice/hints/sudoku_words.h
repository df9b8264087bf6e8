#pragma once

#include "core/sudoku/candidates.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace sudoduel {

/// The parts of a Sudoku, as a sentence names them.
class SudokuWords
{
    Q_DECLARE_TR_FUNCTIONS(SudokuWords)

public:
    static QString text(Cell cell);
    static QString text(Digit digit);
    static QString text(Unit unit);

    /// "1, 2 and 3"
    template <typename Set>
    static QString allOf(const Set &set)
    {
        return joined(textsOf(set), tr("%1 and %2"));
    }
    /// "1, 2 or 3"
    template <typename Set>
    static QString oneOf(const Set &set)
    {
        return joined(textsOf(set), tr("%1 or %2"));
    }
    /// "1 and 2 in r1c1; 3 in r1c1 and r1c2"
    static QString listOf(std::span<const Candidate> candidates);

private:
    template <typename Set>
    static QStringList textsOf(const Set &set)
    {
        QStringList texts;
        for (const auto item : set)
            texts.append(text(item));
        return texts;
    }
    static QString joined(QStringList items, const QString &lastTwo);
};

} // namespace sudoduel
