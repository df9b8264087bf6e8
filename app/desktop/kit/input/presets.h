#pragma once

#include "app/desktop/kit/input/bindings.h"

namespace sudoduel {

enum class Preset : std::uint8_t { Wasd, ArrowsAndNumpad, OneHand, Vi };
inline constexpr std::array allPresets{Preset::Wasd, Preset::ArrowsAndNumpad, Preset::OneHand, Preset::Vi};

/// The preset's keys as the main ones, the defaults that are left over as alternatives, and the
/// controller's buttons and the second player's keys as they were.
Bindings withPreset(const Bindings &bindings, Preset preset);

} // namespace sudoduel
