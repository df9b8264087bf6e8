#pragma once

#include <cstdint>

namespace sudoduel {

/// What a practice game does when the player comes back to it.
enum class OnReturn : std::uint8_t { GoesOn, StaysPaused };

} // namespace sudoduel
