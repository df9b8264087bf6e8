#pragma once

#include "tests/reports/balance/arena.h"

// The tables of docs/balance.md. Each is printed for one model of a person.

namespace sudoduel::test {

/// Between equals: how long a match takes, when the first ability comes, and whether hoarding pays.
void reportMatches(Arena &arena, const Model &model);
void reportGuessers(Arena &arena, const Model &model);
/// Each against the others of its tier, and against an empty slot.
void reportAbilities(Arena &arena, const Model &model);
/// Between unequal players, in level matches and in even ones.
void reportFairness(Arena &arena, const Model &model);

} // namespace sudoduel::test
