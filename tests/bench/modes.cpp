// Measures the times in docs/performance.md of the searches that the modes run between two frames.

#include "core/sudoku/completion.h"
#include "core/sudoku/fill_level.h"
#include "tests/bench/samples.h"
#include "tests/support/mode_fixtures.h"
#include "tests/support/simulation.h"

#include <ctime>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// In processor time, so that other programs do not set the slowest figure.
template <typename Work>
void measure(Samples &samples, const Work &work)
{
    const std::clock_t start = std::clock();
    work();
    samples.add(std::chrono::duration<double>(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC));
}

/// The puzzle and disguises of it, since a search can be lucky with one order of cells.
void measureChecks(const char *line, const std::string &name)
{
    Samples completing;
    Samples checking;
    Samples solving;
    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const Grid grid = round == 0 ? gridOf(line) : disguised(gridOf(line), random);
        measure(completing, [&] { return canBeCompleted(grid); });
        measure(checking, [&] { return findPuzzleError(grid); });
        measure(solving, [&] { return solve(grid); });
    }
    solving.print(("solve, " + name).c_str());
    completing.print(("canBeCompleted, " + name).c_str());
    checking.print(("findPuzzleError, " + name).c_str());
}

/// Tries every digit that does not clash in some cells of grids with 8 to 20 clues.
void measureFills()
{
    Samples valid;
    Samples invalid;
    Samples lowest;
    Samples checking;
    Random random(2);
    for (int round = 0; round < 10'000; ++round) {
        const Grid grid = scatteredDigits(random.between(8, 20), random);
        measure(checking, [&] { return findPuzzleError(grid); });
        if (!canBeCompleted(grid))
            continue;
        const Cell cell = random.pick(grid.emptyCells());
        measure(lowest, [&] { return lowestValidDigit(grid, cell); });
        for (const Digit digit : Candidates(grid).in(cell)) {
            Grid tried = grid;
            tried.set(cell, digit);
            measure(canBeCompleted(tried) ? valid : invalid, [&] { return canBeCompleted(tried); });
        }
    }
    valid.print("A valid fill");
    invalid.print("An invalid fill that does not clash");
    lowest.print("lowestValidDigit");
    checking.print("findPuzzleError, 8 to 20 clues");
}

void measureLevel(FillLevel level)
{
    Samples drawing;
    Samples solving;
    for (int seed = 0; seed < 200; ++seed) {
        Grid clues;
        measure(drawing, [&] { clues = puzzleAt(level, seed); });
        Game game(setupOf(Mode::ScoreAttack, clues));
        measure(solving, [&] { game.play(1s, 0, action::Solve{}); });
    }
    const std::string percent = std::to_string(percentOf(level)) + " %";
    drawing.print(("puzzleAt, " + percent).c_str());
    solving.print(("Solve, " + percent).c_str());
}

void measureBot(Mode mode, std::optional<FillLevel> level, const char *name)
{
    Samples moves;
    const auto timed = [&moves](std::uint64_t seed) -> test::Player {
        return [&moves, bot = botsOfLevel(highestBotLevel)(seed),
                plannedFor = -1ms](const SeatView &view) mutable {
            if (view.turn.toMove != view.self
                || std::exchange(plannedFor, view.turn.since) == view.turn.since)
                return bot(view);
            BotDecision decision;
            measure(moves, [&] { decision = bot(view); });
            return decision;
        };
    };
    for (int seed = 0; seed < 100; ++seed) {
        Setup setup = modeSetup(mode, seed);
        if (level)
            setup.puzzles = {puzzleAt(*level, seed)};
        simulate(setup, {timed(seed), timed(seed + 1000)});
    }
    moves.print(name);
}

} // namespace

int main()
{
    Samples::printHeader();
    measureChecks(impossibleLine, "Norvig's impossible puzzle");
    measureChecks(manySolutionsLine, "Norvig's hard1");
    measureFills();
    for (const FillLevel level : allFillLevels)
        measureLevel(level);
    measureBot(Mode::Turns, FillLevel::Ten, "Level 5 in Turns, 8 clues");
    measureBot(Mode::Sudokill, {}, "Level 5 in Sudokill");
    measureBot(Mode::Sudokill, FillLevel::Ten, "Level 5 in Sudokill, 8 clues");
}
