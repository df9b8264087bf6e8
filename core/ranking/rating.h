#pragma once

#include <span>

namespace sudoduel {

/// A Glicko-2 rating, on the familiar scale. The defaults are a newcomer's.
struct Rating
{
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;

    /// Too uncertain to say much yet.
    bool isProvisional() const { return deviation > 150; }
};

struct RatedGame
{
    Rating opponent;
    /// 1 for a win, 0.5 for a draw and 0 for a loss.
    double score = 0;
};

/// The rating after one period of one or more games, with τ = 0.5.
Rating afterPeriod(const Rating &rating, std::span<const RatedGame> games);

/// The one opponent that a team counts as. It must not be empty.
Rating meanOf(std::span<const Rating> team);

} // namespace sudoduel
