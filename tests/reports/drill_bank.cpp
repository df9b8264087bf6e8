// Prints the rows of core/sudoku/drill_bank.cpp as it finds them, until every technique has its share.

#include "core/puzzle/random.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/needed_techniques.h"
#include "core/sudoku/singles.h"
#include "core/sudoku/solver.h"
#include "core/vocabulary.h"

#include <algorithm>
#include <cstdio>

using namespace sudoduel;

namespace {

constexpr int puzzlesEach = 6;

bool meets(const Grid &clues, Technique technique)
{
    return std::ranges::count(hurdlesOf(clues, technique).hurdles, technique, &Hurdle::technique) > 0;
}

/// The large fish need a digit with hardly a clue, and the quads a unit with none.
Grid sparsePuzzle(Random &random)
{
    const Grid solution = solve(duelPuzzle(random.next()), 1).first;
    const Unit unit = random.pick(UnitSet::all());
    const bool leavesOutDigit = random.below(2) == 0;
    Grid clues = solution;
    for (const Cell cell : CellSet::all()) {
        if (leavesOutDigit ? solution.at(cell) == Digit(1) : unit.cells().contains(cell))
            clues.clear(cell);
    }
    for (CellSet untried = clues.filledCells(); !untried.empty();) {
        const Cell cell = random.pick(untried);
        untried.erase(cell);
        if (staysUniqueWithout(clues, {cell}))
            clues.clear(cell);
    }
    return clues;
}

/// A rare technique mostly comes with harder ones, which more clues can take away.
std::optional<Grid> easedTo(Grid clues, Technique technique, Random &random)
{
    const Grid solution = solve(clues, 1).first;
    for (CellSet untried = clues.emptyCells(); !needsTechnique(clues, technique);) {
        if (untried.empty())
            return std::nullopt;
        const Cell cell = random.pick(untried);
        untried.erase(cell);
        clues.set(cell, *solution.at(cell));
        if (!meets(clues, technique))
            clues.clear(cell);
    }
    return clues;
}

class BankMiner
{
public:
    void run()
    {
        while (hardestWanted()) {
            const Grid clues = sparsePuzzle(m_random);
            examine(clues);
            if (isWanted(Technique::Jellyfish))
                examineWithoutFins(clues);
        }
    }

private:
    bool isWanted(Technique technique) const { return m_found[indexOf(technique)] < puzzlesEach; }

    std::optional<Technique> hardestWanted() const
    {
        std::optional<Technique> hardest;
        for (const Technique technique : techniquesByEase())
            hardest = isWanted(technique) ? technique : hardest;
        return hardest;
    }

    bool examine(const Grid &clues)
    {
        for (const Hurdle &hurdle : hurdlesOf(clues, hardestWanted().value_or(Technique::Pointing)).hurdles) {
            const Technique technique = hurdle.technique();
            if (const auto eased = isWanted(technique) ? easedTo(clues, technique, m_random) : std::nullopt) {
                ++m_found[indexOf(technique)];
                std::printf("    {\"%s\", \"%s\"},\n", std::string(ruleOf(technique).id).c_str(),
                            eased->toLine().c_str());
                std::fflush(stdout);
                return true;
            }
        }
        return false;
    }

    /// A jellyfish is the rarest of all, but a finned one becomes one when its fins are clues.
    void examineWithoutFins(const Grid &clues)
    {
        const Grid solution = solve(clues, 1).first;
        Candidates candidates(clues);
        placeAllSingles(candidates);
        for (const Step &step : ruleOf(Technique::FinnedJellyfish).find(candidates)) {
            Grid more = clues;
            for (const Cell fin : step.parts[0])
                more.set(fin, *solution.at(fin));
            if (examine(more))
                return;
        }
    }

    std::array<int, allTechniqueCount> m_found{};
    Random m_random{1};
};

} // namespace

int main()
{
    BankMiner().run();
}
