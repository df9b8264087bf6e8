#pragma once

#include <cstdint>

namespace sudoduel {

struct MatchState;

/// Equal on peers that agree about a match. It detects faults; it does not resist forgery.
enum class StateHash : std::uint64_t {};

/// A refused command leaves it unchanged. Its values are part of the protocol.
StateHash hashOf(const MatchState &state);

} // namespace sudoduel
