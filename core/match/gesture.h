#pragma once

#include "core/vocabulary.h"

#include <array>
#include <cstdint>
#include <vector>

namespace sudoduel {

/// In a circle, in which each beats the two before it. Without Spock and Lizard, that leaves one.
enum class Gesture : std::uint8_t { Rock, Spock, Paper, Lizard, Scissors };

inline constexpr std::array<std::string_view, 5> gestureIds{"rock", "spock", "paper", "lizard", "scissors"};

/// Which gestures a throw allows.
enum class Circle : std::uint8_t { OfThree, OfFive };

constexpr std::optional<Gesture> gestureFromId(std::string_view id)
{
    return enumFromId<Gesture>(gestureIds, id);
}

/// The familiar three come first.
inline std::vector<Gesture> gesturesOf(Circle circle)
{
    using enum Gesture;
    return circle == Circle::OfThree ? std::vector{Rock, Paper, Scissors}
                                     : std::vector{Rock, Paper, Scissors, Lizard, Spock};
}

constexpr bool beats(Gesture one, Gesture other)
{
    const std::size_t ahead = (indexOf(one) + gestureIds.size() - indexOf(other)) % gestureIds.size();
    return ahead >= 1 && ahead <= gestureIds.size() / 2;
}

} // namespace sudoduel
