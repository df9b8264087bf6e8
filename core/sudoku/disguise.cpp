#include "core/sudoku/disguise.h"

#include <numeric>

namespace sudoduel {
namespace {

using Order = std::array<int, 9>;

/// Moves every band to another place, and shuffles the lines within each.
Order shuffledLines(Random &random)
{
    const int shift = random.between(1, 2);
    Order order{};
    for (int band = 0; band < 3; ++band) {
        std::array lines{0, 1, 2};
        random.shuffle(lines);
        for (int line = 0; line < 3; ++line)
            order[3 * band + line] = 3 * ((band + shift) % 3) + lines[line];
    }
    return order;
}

/// One cycle through all nine, so that no digit keeps its name.
Order renaming(Random &random)
{
    Order names{};
    std::iota(names.begin(), names.end(), 0);
    for (int last = Digit::count - 1; last > 0; --last)
        std::swap(names[last], names[random.below(last)]);
    return names;
}

} // namespace

Grid disguised(const Grid &clues, Random &random)
{
    const Order rows = shuffledLines(random);
    const Order columns = shuffledLines(random);
    const Order names = renaming(random);
    Grid result;
    for (const Cell cell : clues.filledCells())
        result.set({rows[cell.row()], columns[cell.column()]},
                   Digit::fromIndex(names[clues.at(cell)->index()]));
    return result;
}

} // namespace sudoduel
