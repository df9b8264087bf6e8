#pragma once

#include "core/match/setup.h"

#include <array>
#include <tuple>

namespace sudoduel {

/// Their numbers are part of the protocol.
enum class BestOf : std::uint8_t { One, Three, Five };

constexpr int matchesIn(BestOf length)
{
    return 2 * static_cast<int>(length) + 1;
}

/// The running score between a room's two sides. A drawn or void match is a win for nobody, so a series goes
/// on until one side has the wins that it needs. With single matches the score just runs on.
struct Series
{
    std::array<int, teamCount> wins{};
    int played = 0;

    /// Nobody while it is open, and with single matches.
    std::optional<TeamIndex> winner(BestOf length) const;
    /// The score with which the next match begins: none, once a series has been won.
    Series beforeNextMatch(BestOf length) const;
    /// The score once that next match has ended with this winner.
    Series afterNextMatch(BestOf length, std::optional<TeamIndex> matchWinner) const;

    static auto fields(auto &self) { return std::tie(self.wins[0], self.wins[1], self.played); }
    bool isValid() const;
    bool operator==(const Series &) const = default;
};

} // namespace sudoduel
