// Measures the hint figures in docs/performance.md: every position along the solution of 200 puzzles
// of each grade, or of as many as the argument says, and of the rated puzzles in SUDODUEL_DATA; then the
// drills.

#include "core/sudoku/drill.h"
#include "core/sudoku/generator.h"
#include "tests/bench/samples.h"
#include "tests/support/fixtures.h"
#include "tests/support/hint_walk.h"
#include "tests/support/outside_data.h"

#include <cstdlib>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr int drillsEach = 20;

void measureHints(const std::string &name, const std::vector<Grid> &puzzles)
{
    Samples all;
    Samples withoutSingles;
    bool needsSteps = false;
    for (const Grid &clues : puzzles) {
        for (Position position = positionOf(clues); !position.grid.emptyCells().empty();) {
            const auto start = std::chrono::steady_clock::now();
            const HintGrid hints = findGuidance(position);
            const Samples::Duration time = std::chrono::steady_clock::now() - start;
            if (!followHint(position, hints))
                std::abort();
            all.add(time);
            if (!hints.cells.front().single) {
                withoutSingles.add(time);
                needsSteps = true;
            }
        }
    }
    all.print((name + ", whole grid").c_str());
    if (needsSteps)
        withoutSingles.print((name + ", positions with no single").c_str());
}

void measureDrills()
{
    Samples samples;
    for (const Technique technique : techniquesByEase()) {
        for (int seed = 0; seed < drillsEach; ++seed)
            samples.measure([&] { drillFor(technique, seed); });
    }
    samples.print("A drill of each technique");
}

} // namespace

int main(int argc, char **argv)
{
    Samples::printHeader();
    for (int index = 0; index < gradeCount; ++index) {
        const auto grade = static_cast<Grade>(index);
        std::vector<Grid> puzzles(argc > 1 ? std::max(1, std::atoi(argv[1])) : 200);
        for (int seed = 0; Grid & clues : puzzles)
            clues = generatePuzzle({grade, {}}, seed++).value();
        measureHints(std::string(idOf(grade)), puzzles);
    }
    if (!qEnvironmentVariableIsEmpty("SUDODUEL_DATA")) {
        std::vector<Grid> rated;
        for (const QString &line : linesOf("exchange-rated.txt"))
            rated.push_back(gridOf(line.section(u' ', 1, 1).toStdString()));
        measureHints("rated", rated);
    }
    measureDrills();
}
