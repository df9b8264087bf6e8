#pragma once

#include "core/match/setup.h"

#include <array>
#include <optional>
#include <string_view>

namespace sudoduel {

enum class EndReason : std::uint8_t { Solved, Time, Resigned, Left, Void };

/// The name used in results.
constexpr std::string_view idOf(EndReason reason)
{
    constexpr std::array<std::string_view, 5> ids{"solved", "time", "resigned", "left", "void"};
    return ids[indexOf(reason)];
}

struct Outcome
{
    /// Nobody, in a draw or a void match.
    std::optional<TeamIndex> winner;
    EndReason reason = EndReason::Time;
    Millis at{};

    bool operator==(const Outcome &) const = default;
};

} // namespace sudoduel
