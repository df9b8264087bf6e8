#pragma once

#include <cstdint>

namespace sudoduel {

/// When practice shows errors.
enum class Checking : std::uint8_t { OnRequest, Clashes, Delayed, AtOnce };

} // namespace sudoduel
