#pragma once

#include "core/sudoku/technique.h"

#include <QCoreApplication>

namespace sudoduel {

/// What each technique is called, and how to know it.
class TechniqueWording
{
    Q_DECLARE_TR_FUNCTIONS(TechniqueWording)

public:
    static QString nameOf(Technique technique);
    /// What to look for, in a sentence that suits any use of it.
    static QString gistOf(Technique technique);
};

} // namespace sudoduel
