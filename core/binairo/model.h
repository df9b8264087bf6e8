#pragma once

#include "core/binary/rule.h"
#include "core/deduction/constraint.h"

namespace sudoduel {

/// Every rule, the plainest first.
std::vector<BinaryRule> rulesOf(const Binairo &puzzle);
/// What one of those rules says of a blank grid.
deduction::Constraint constraintOf(const Binairo &puzzle, const BinaryRule &rule);

} // namespace sudoduel
