#pragma once

#include "core/match/command.h"

#include <variant>

// The one thing that a player could best do better. docs/replays.md says how it is chosen.

namespace sudoduel {
namespace advice {

/// Wrong digits kept the player frozen.
struct AvoidMistakes
{
    int mistakes = 0;
    Millis frozen{};
};

/// The player sat on points.
struct SpendPoints
{
    /// The one that was ready for longest.
    Ability ability = Ability::Peek;
    Millis readyFor{};
    /// The player used no ability at all.
    bool neverSpent = false;
};

/// The player stalled while a digit had only one place left in a box.
struct ScanBoxes
{
    Millis at{};
    Millis length{};
    /// The easiest that was on offer.
    Cell cell;
    Digit digit;
};

} // namespace advice

using Advice = std::variant<advice::AvoidMistakes, advice::SpendPoints, advice::ScanBoxes>;

/// Whichever cost the seat most time. Nothing if none cost enough to mention, or the match was no race. The
/// replay's setup must have passed findError().
std::optional<Advice> adviceFor(const Replay &replay, SeatIndex seat);

} // namespace sudoduel
