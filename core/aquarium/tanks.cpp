#include "core/aquarium/tanks.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Two spots side by side, or one above the other.
struct Wall
{
    Spot one;
    Spot other;
};

std::vector<Wall> wallsWithin(int side)
{
    std::vector<Wall> walls;
    for (const Spot spot : spotsWithin(side)) {
        if (spot.column() > 0)
            walls.push_back({spot, {spot.row(), spot.column() - 1}});
        if (spot.row() > 0)
            walls.push_back({spot, {spot.row() - 1, spot.column()}});
    }
    return walls;
}

PerSpot<std::uint8_t> renumbered(const PerSpot<int> &labels, int side)
{
    PerSpot<std::uint8_t> tanks;
    std::vector<int> seen;
    for (const Spot spot : spotsWithin(side)) {
        const auto number = std::ranges::find(seen, labels[spot]) - seen.begin();
        if (number == std::ssize(seen))
            seen.push_back(labels[spot]);
        tanks[spot] = static_cast<std::uint8_t>(number);
    }
    return tanks;
}

} // namespace

/// Starts with a tank for each cell, and takes walls away. Single cells go first. After that the best of
/// a few walls is the one that makes the smallest tank, which keeps sizes varied but none huge; and a
/// long border is the likelier to be drawn, which keeps shapes compact.
PerSpot<std::uint8_t> randomTanks(int side, int count, Random &random)
{
    constexpr int wallsCompared = 4;
    PerSpot<int> labels;
    for (const Spot spot : spotsWithin(side))
        labels[spot] = spot.index();
    std::vector<int> sizes(Spot::count, 1);
    int left = side * side;
    const auto join = [&](Wall wall) {
        const int kept = labels[wall.one];
        const int lost = labels[wall.other];
        std::ranges::replace(labels.values, lost, kept);
        sizes[kept] += sizes[lost];
        --left;
    };
    const auto sizeWithout = [&](Wall wall) { return sizes[labels[wall.one]] + sizes[labels[wall.other]]; };

    std::vector<Wall> walls = wallsWithin(side);
    random.shuffle(walls);
    for (const int largest : {2, Spot::count}) {
        for (const Wall wall : walls) {
            if (std::min(sizes[labels[wall.one]], sizes[labels[wall.other]]) == 1
                && sizeWithout(wall) <= largest)
                join(wall);
        }
    }
    while (left > count) {
        std::erase_if(walls, [&](Wall wall) { return labels[wall.one] == labels[wall.other]; });
        std::array<Wall, wallsCompared> drawn;
        for (Wall &wall : drawn)
            wall = walls[random.below(static_cast<int>(walls.size()))];
        join(*std::ranges::min_element(drawn, {}, sizeWithout));
    }
    return renumbered(labels, side);
}

} // namespace sudoduel
