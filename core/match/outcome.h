#pragma once

#include "core/match/setup.h"

#include <array>
#include <optional>
#include <string_view>

namespace sudoduel {

enum class EndReason : std::uint8_t { Solved, Time, Resigned, Left, Void, Illegal };

/// The name used in results.
constexpr std::string_view idOf(EndReason reason)
{
    constexpr std::array<std::string_view, 6> ids{"solved", "time", "resigned", "left", "void", "illegal"};
    return ids[indexOf(reason)];
}

struct Outcome
{
    /// Nobody, in a draw or a match that was broken off.
    std::optional<TeamIndex> winner;
    EndReason reason = EndReason::Time;
    Millis at{};

    bool operator==(const Outcome &) const = default;
};

} // namespace sudoduel
