#pragma once

#include "core/match/setup.h"

namespace sudoduel {

enum class Fairness : std::uint8_t {
    /// The slower of two rivals gets more clues, so that both are expected to finish together.
    Even,
    /// Rivals get the same puzzle.
    Level,
};

/// Gives a contest its puzzles, each seat's `puzzle` and its time limit, to suit the seats' paces. The first
/// seats of the two teams are rivals, and so on; with places, all are. Rivals share one solution. Peers check
/// each other's setup against this, so its results are part of `standard-1`.
void dealByPace(Setup &setup, Fairness fairness, std::uint64_t seed);

/// The time limit of a match whose fastest seat has that pace. It leaves room for abilities, freezes and a
/// bad day.
Millis limitAt(Pace pace);

/// Whether rivals were given different numbers of clues.
bool isEvened(const Setup &setup);

} // namespace sudoduel
