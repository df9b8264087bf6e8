#include "core/ranking/rating.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// After Mark Glickman's "Example of the Glicko-2 system", whose symbols the names follow.

namespace sudoduel {
namespace {

constexpr double scale = 173.7178;
constexpr double tau = 0.5;
constexpr double tolerance = 0.000001;

constexpr double squared(double value)
{
    return value * value;
}

/// Finds the root by the Illinois method.
double nextVolatility(double sigma, double phi, double variance, double delta)
{
    const double start = std::log(squared(sigma));
    const double surprise = squared(delta) - squared(phi) - variance;
    const auto f = [&](double x) {
        const double e = std::exp(x);
        return e * (surprise - e) / (2 * squared(squared(phi) + variance + e)) - (x - start) / squared(tau);
    };
    double a = start;
    double b = surprise > 0 ? std::log(surprise) : start - tau;
    while (surprise <= 0 && f(b) < 0)
        b -= tau;

    double atA = f(a);
    double atB = f(b);
    while (std::abs(b - a) > tolerance) {
        const double c = a + (a - b) * atA / (atB - atA);
        const double atC = f(c);
        if (atC * atB <= 0) {
            a = b;
            atA = atB;
        } else {
            atA /= 2;
        }
        b = c;
        atB = atC;
    }
    return std::exp(a / 2);
}

} // namespace

Rating afterPeriod(const Rating &rating, std::span<const RatedGame> games)
{
    double information = 0;
    double improvement = 0;
    for (const RatedGame &game : games) {
        const double g = 1 / std::sqrt(1 + 3 * squared(game.opponent.deviation / scale / std::numbers::pi));
        const double expected = 1 / (1 + std::exp(-g * (rating.value - game.opponent.value) / scale));
        information += squared(g) * expected * (1 - expected);
        improvement += g * (game.score - expected);
    }
    const double phi = rating.deviation / scale;
    const double sigma = nextVolatility(rating.volatility, phi, 1 / information, improvement / information);
    const double nextPhi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
    return {rating.value + scale * squared(nextPhi) * improvement,
            std::min(scale * nextPhi, Rating().deviation), sigma};
}

Rating meanOf(std::span<const Rating> team)
{
    const auto size = static_cast<double>(team.size());
    Rating mean{0, 0, 0};
    for (const Rating &member : team)
        mean = {mean.value + member.value / size, mean.deviation + member.deviation / size,
                mean.volatility + member.volatility / size};
    return mean;
}

} // namespace sudoduel
