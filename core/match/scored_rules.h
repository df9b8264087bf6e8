#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

// The rules of Score attack and Turns, beyond those of rules.h.

namespace sudoduel {

// Classic's figures. In a match, ask the match's ruleset.
constexpr int validFillPoints = 1;
constexpr int invalidFillPoints = -1;
constexpr int hintPoints = -2;
constexpr int passPoints = -1;
constexpr int passesForAFreeCell = 4;

std::optional<Refusal> findScoredRefusal(const MatchState &state, const Command &command);
void applyToScored(MatchState &state, const Command &command, Events &events);

/// A score and what it is worked out from: points / 81 × `whole` / `own`.
struct Score
{
    int points = 0;
    /// The seat's time, and at least a second.
    Millis own{};
    /// An hour in Score attack, and both seats' times in Turns.
    Millis whole{};

    double value() const;
};

/// As it stands at `now`, or at the end if that was earlier.
Score scoreOf(const MatchState &state, SeatIndex seat, Millis now);

} // namespace sudoduel
