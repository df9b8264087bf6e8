#pragma once

#include "core/binary/rule.h"
#include "core/deduction/constraint.h"

namespace sudoduel {

/// Every rule, the plainest first.
std::vector<BinaryRule> rulesOf(const Aquarium &puzzle);
/// What one of those rules says of a blank grid.
deduction::Constraint constraintOf(const Aquarium &puzzle, const BinaryRule &rule);

} // namespace sudoduel
