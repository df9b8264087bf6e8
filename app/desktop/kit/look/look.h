#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sudoduel {

enum class ThemeId : std::uint8_t { Blackboard, Paper, HighContrast };
constexpr std::array<std::string_view, 3> themeIds{"blackboard", "paper", "high-contrast"};

// In percent. Everything already grows with the window; this is text against the rest.
constexpr int smallestTextSize = 100;
constexpr int largestTextSize = 130;

/// How the player wants everything drawn.
struct Look
{
    ThemeId theme = ThemeId::Blackboard;
    int textSize = smallestTextSize;
    bool plainFont = false;
    /// Orange and blue instead of red and blue.
    bool safeSides = false;
    bool reducedMotion = false;

    bool operator==(const Look &) const = default;
};

} // namespace sudoduel
