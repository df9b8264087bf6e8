// Measures the hint figures in docs/performance.md: every position along the solution of 200 puzzles
// of each grade, or of as many as the argument says.

#include "core/sudoku/generator.h"
#include "tests/bench/samples.h"
#include "tests/support/hint_walk.h"

#include <cstdlib>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

void measure(Grade grade, int puzzles)
{
    Samples whole;
    Samples withoutSingles;
    Samples firstShade;
    for (int seed = 0; seed < puzzles; ++seed) {
        Position position = positionOf(generatePuzzle({grade, {}}, seed).value());
        while (!position.grid.emptyCells().empty()) {
            const auto start = std::chrono::steady_clock::now();
            std::optional<Samples::Duration> first;
            const HintGrid hints = findHints(
                position, {}, [&](const HintGrid &) { first = std::chrono::steady_clock::now() - start; });
            const Samples::Duration total = std::chrono::steady_clock::now() - start;
            if (!followHint(position, hints))
                std::abort();
            whole.add(total);
            firstShade.add(first.value_or(total));
            if (!hints.cells.front().single)
                withoutSingles.add(total);
        }
    }
    const std::string name(idOf(grade));
    whole.print((name + ", whole grid").c_str());
    if (grade > Grade::Easy)
        withoutSingles.print((name + ", whole grid, positions with no single").c_str());
    if (grade == Grade::Expert)
        firstShade.print((name + ", first shade").c_str());
}

} // namespace

int main(int argc, char **argv)
{
    Samples::printHeader();
    for (int grade = 0; grade < gradeCount; ++grade)
        measure(static_cast<Grade>(grade), argc > 1 ? std::max(1, std::atoi(argv[1])) : 200);
}
