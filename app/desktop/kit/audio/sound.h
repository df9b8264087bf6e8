#pragma once

#include "core/match/ability.h"

#include <cstddef>
#include <cstdint>

namespace sudoduel {

/// Every sound effect.
enum class Sound : std::uint8_t {
    /// A menu's button was pressed.
    Click,
    Chat,
    /// Someone joined the room.
    Arrival,

    Tick,
    Go,
    Hurry,

    Jot,
    /// A digit was written, and nothing is said about whether it is right.
    Entry,
    /// A digit was taken back.
    Removal,
    Correct,
    Line,
    Mistake,
    Refusal,

    /// What other players do: lower and quieter than one's own.
    OthersCorrect,
    OthersLine,
    OthersMistake,

    Blocked,

    /// One's own side has drawn clearly ahead, or the other has.
    Lead,
    OthersLead,
    /// A side has only a few cells left.
    LastCells,
    OthersLastCells,

    Win,
    Lose,
    Draw,
    Solved,

    /// One for each ability follows; see soundOf().
    FirstAbility,
    /// A hint in practice sounds like the ability.
    Hint = FirstAbility + indexOf(Ability::Hint),
};

constexpr std::size_t soundCount = indexOf(Sound::FirstAbility) + abilityRules.size();

constexpr Sound soundOf(Ability ability)
{
    return static_cast<Sound>(indexOf(Sound::FirstAbility) + indexOf(ability));
}

} // namespace sudoduel
