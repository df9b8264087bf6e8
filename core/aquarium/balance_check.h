#pragma once

#include "core/binary/line_board.h"

namespace sudoduel {

/// Sees contradictions that lie in many totals together, which search alone takes exponential time over.
///
/// It lets each tank stand at a blend of its levels, and moves the blends towards the totals. If what the
/// lines then still lack is used as their weights, and even the heaviest level of each tank weighs less
/// than the totals do, no levels can meet them.
class BalanceCheck
{
public:
    explicit BalanceCheck(const Aquarium &puzzle);

    /// False only if the board cannot be completed.
    bool operator()(const LineBoard &board, Budget &budget);

private:
    /// A tank's cells in one row.
    struct Layer
    {
        int row = 0;
        Positions columns = 0;
    };

    /// A level is the number of its layers that hold water.
    struct Tank
    {
        /// From the bottom up.
        std::vector<Layer> layers;
        /// The levels that the board leaves.
        int lowest = 0;
        int highest = 0;
        /// How much of each level is in the blend. They add up to 1.
        std::array<double, Spot::largestSide + 1> shares{};
    };

    using Weights = std::array<double, Spot::largestSide + 1>;

    /// False if some tank has no level left.
    bool start(const LineBoard &board);
    /// Adds `share` of the layers from `from` up to but not including `to`.
    void pour(const Tank &tank, int from, int to, double share);
    /// For each level, the weight of its water above the lowest level.
    Weights weigh(const Tank &tank) const;
    /// Moves some share from the lightest level in the blend to the heaviest of all.
    void blend(Tank &tank);
    bool isOutOfReach() const;

    PerLine<std::uint8_t> m_totals;
    std::vector<Tank> m_tanks;
    PerLine<double> m_lacking;
};

} // namespace sudoduel
