#pragma once

#include "core/sudoku/technique.h"

#include <stop_token>

namespace sudoduel {

/// A chain of more links than this is harder to follow than any other named step.
constexpr int mostEasyLinks = 12;

/// Every step of the easiest level that has one.
Steps findEasiestSteps(const Candidates &candidates, bool allowsUniqueness, const std::stop_token &stop = {});

/// Orders steps by technique and size, the simplest lowest.
int effortOf(const Step &step);

} // namespace sudoduel
