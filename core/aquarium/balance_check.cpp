#include "core/aquarium/balance_check.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace sudoduel {
namespace {

constexpr int mostRounds = 40;
constexpr int blendsPerRound = 8;
/// Far above what rounding can add up to.
constexpr double tolerance = 1e-6;

double squaredLengthOf(const PerLine<double> &amounts)
{
    double sum = 0;
    for (const auto &lines : amounts.values)
        sum = std::inner_product(lines.begin(), lines.end(), lines.begin(), sum);
    return sum;
}

} // namespace

BalanceCheck::BalanceCheck(const Aquarium &puzzle)
    : m_totals{puzzle.totals}
    , m_tanks(std::ranges::max(puzzle.tanks.values) + 1U)
{
    for (int row = puzzle.side - 1; row >= 0; --row) {
        for (int column = 0; column < puzzle.side; ++column) {
            std::vector<Layer> &layers = m_tanks[puzzle.tanks[{row, column}]].layers;
            if (layers.empty() || layers.back().row != row)
                layers.push_back({row});
            layers.back().columns |= 1U << column;
        }
    }
}

bool BalanceCheck::operator()(const LineBoard &board, Budget &budget)
{
    if (!start(board))
        return false;
    // Once next to nothing is lacking, the blends meet the totals and there is nothing to find.
    for (int round = 0; round < mostRounds && squaredLengthOf(m_lacking) > 1e-3; ++round) {
        for (int pass = 0; pass < blendsPerRound; ++pass) {
            for (Tank &tank : m_tanks)
                blend(tank);
        }
        budget.spend(Budget::Steps{2} * blendsPerRound * Spot::count);
        if (isOutOfReach())
            return false;
    }
    return true;
}

bool BalanceCheck::start(const LineBoard &board)
{
    for (const Line line : linesWithin(Spot::largestSide))
        m_lacking[line] = m_totals[line];
    for (Tank &tank : m_tanks) {
        tank.lowest = 0;
        tank.highest = static_cast<int>(tank.layers.size());
        for (int level = 0; level < std::ssize(tank.layers); ++level) {
            const LineCells cells = board[{Line::Kind::Row, tank.layers[level].row}];
            if ((cells.ones & tank.layers[level].columns) != 0)
                tank.lowest = level + 1;
            if ((cells.zeros & tank.layers[level].columns) != 0)
                tank.highest = std::min(tank.highest, level);
        }
        if (tank.lowest > tank.highest)
            return false;
        tank.shares = {};
        tank.shares[tank.lowest] = 1;
        pour(tank, 0, tank.lowest, 1);
    }
    return true;
}

void BalanceCheck::pour(const Tank &tank, int from, int to, double share)
{
    for (int level = from; level < to; ++level) {
        const Layer layer = tank.layers[level];
        for (Positions left = layer.columns; left != 0; left &= left - 1) {
            m_lacking[{Line::Kind::Row, layer.row}] -= share;
            m_lacking[{Line::Kind::Column, std::countr_zero(left)}] -= share;
        }
    }
}

BalanceCheck::Weights BalanceCheck::weigh(const Tank &tank) const
{
    Weights weights{};
    for (int level = tank.lowest; level < tank.highest; ++level) {
        const Layer layer = tank.layers[level];
        weights[level + 1] = weights[level];
        for (Positions left = layer.columns; left != 0; left &= left - 1)
            weights[level + 1] += m_lacking[{Line::Kind::Row, layer.row}]
                                  + m_lacking[{Line::Kind::Column, std::countr_zero(left)}];
    }
    return weights;
}

void BalanceCheck::blend(Tank &tank)
{
    if (tank.lowest == tank.highest)
        return;
    const Weights weights = weigh(tank);
    int heaviest = tank.lowest;
    std::optional<int> lightest;
    for (int level = tank.lowest; level <= tank.highest; ++level) {
        if (weights[level] > weights[heaviest])
            heaviest = level;
        if (tank.shares[level] > 0 && (!lightest || weights[level] < weights[*lightest]))
            lightest = level;
    }
    if (lightest == heaviest)
        return;

    // The share that leaves least lacking is the gain in weight over the change's squared length.
    const int from = std::min(*lightest, heaviest);
    const int to = std::max(*lightest, heaviest);
    int squaredLength = 0;
    for (int one = from; one < to; ++one) {
        const Positions columns = tank.layers[one].columns;
        squaredLength += std::popcount(columns) * std::popcount(columns);
        for (int other = from; other < to; ++other)
            squaredLength += std::popcount(columns & tank.layers[other].columns);
    }
    const double share =
        std::min(tank.shares[*lightest], (weights[heaviest] - weights[*lightest]) / squaredLength);
    tank.shares[*lightest] -= share;
    tank.shares[heaviest] += share;
    pour(tank, from, to, heaviest == to ? share : -share);
}

bool BalanceCheck::isOutOfReach() const
{
    // The totals outweigh the blends by the squared length of what is lacking.
    double shortfall = squaredLengthOf(m_lacking);
    for (const Tank &tank : m_tanks) {
        const Weights weights = weigh(tank);
        shortfall -= *std::max_element(weights.begin() + tank.lowest, weights.begin() + tank.highest + 1)
                     - std::inner_product(weights.begin(), weights.end(), tank.shares.begin(), 0.0);
    }
    return shortfall > tolerance;
}

} // namespace sudoduel
