#pragma once

#include "app/desktop/kit/widgets/key_table.h"
#include "core/binary/puzzle.h"

#include <QCoreApplication>

namespace sudoduel {

/// How the binary puzzles are played, in words.
class BinaryRules
{
    Q_DECLARE_TR_FUNCTIONS(BinaryRules)

public:
    /// A sentence for each rule.
    static QStringList of(const BinaryPuzzle &puzzle);
    /// What to do, and how; two columns.
    static KeyTable::Rows keysFor(const BinaryPuzzle &puzzle, const KeyMap &keys);
};

} // namespace sudoduel
