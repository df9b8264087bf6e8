#pragma once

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

    Peek,
    Rotate,
    Redact,
    Shield,
    Double,
    /// The ability, and a hint in practice.
    Hint,
    Erase,
    Blind,
    Lock,
    Blocked,

    Win,
    Lose,
    Draw,
    Solved,
};

constexpr std::size_t soundCount = static_cast<std::size_t>(Sound::Solved) + 1;

} // namespace sudoduel
