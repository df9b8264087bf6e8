#include "core/sudoku/generator.h"

#include "core/puzzle/random.h"
#include "core/sudoku/bands.h"
#include "core/sudoku/solver.h"
#include "core/sudoku/technique_solver.h"

#include <algorithm>
#include <vector>

namespace sudoduel {
namespace {

// About one attempt in ten gives the rarest grade, so a grade alone cannot use these up in practice.
constexpr int mostAttempts = 20'000;
constexpr int fewestSymmetricClues = 26;

/// Backtracks on its own rather than through the solver, whose search order is free to change.
bool fillRandomly(Grid &grid, const Candidates &candidates, Random &random)
{
    if (candidates.openCells().empty())
        return true;
    Cell tightest = candidates.openCells().first();
    int fewest = Digit::count + 1;
    for (const Cell cell : candidates.openCells()) {
        if (const int size = candidates.in(cell).size(); size < fewest) {
            fewest = size;
            tightest = cell;
        }
    }
    for (DigitSet untried = candidates.in(tightest); !untried.empty();) {
        const Digit digit = random.pick(untried);
        untried.erase(digit);
        Candidates rest = candidates;
        rest.place({tightest, digit});
        grid.set(tightest, digit);
        if (fillRandomly(grid, rest, random))
            return true;
    }
    return false;
}

Grid randomFullGrid(Random &random)
{
    Grid grid;
    fillRandomly(grid, Candidates(grid), random);
    return grid;
}

/// The cells in random order, in the groups in which they are removed.
std::vector<CellSet> shuffledGroups(bool symmetric, Random &random)
{
    std::vector<CellSet> groups;
    groups.reserve(Cell::count);
    for (int index = 0; index < (symmetric ? Cell::count / 2 + 1 : Cell::count); ++index)
        groups.push_back(
            {Cell::fromIndex(index), Cell::fromIndex(symmetric ? Cell::count - 1 - index : index)});
    random.shuffle(groups);
    return groups;
}

Grid removeClues(Grid clues, const std::vector<CellSet> &groups, int fewest, Grade ceiling)
{
    int count = clues.filledCells().size();
    for (const CellSet group : groups) {
        Grid fewer = clues;
        for (const Cell cell : group)
            fewer.clear(cell);
        const auto isWithinCeiling = [&] {
            if (ceiling == Grade::Expert)
                return staysUniqueWithout(clues, group);
            return bands::singlesSuffice(fewer)
                   || (ceiling > Grade::Easy && staysUniqueWithout(clues, group)
                       && solveByTechniques(fewer, ceiling).grade <= ceiling);
        };
        if (count - group.size() >= fewest && isWithinCeiling()) {
            clues = fewer;
            count -= group.size();
        }
    }
    return clues;
}

/// Hard puzzles with many clues are rare by removal, but easy to reach from below.
Grid restoreClues(Grid clues, const Grid &solution, const std::vector<CellSet> &groups, int wanted,
                  Grade grade)
{
    for (const CellSet group : groups) {
        if (clues.filledCells().size() >= wanted)
            break;
        Grid more = clues;
        for (const Cell cell : group)
            more.set(cell, *solution.at(cell));
        if (solveByTechniques(more).grade == grade)
            clues = more;
    }
    return clues;
}

bool hasCompleteUnit(const Grid &clues)
{
    const CellSet filled = clues.filledCells();
    bool complete = false;
    for (const Unit unit : UnitSet::all())
        complete = complete || unit.cells().isSubsetOf(filled);
    return complete;
}

ClueRange cluesFor(const PuzzleRequest &request)
{
    ClueRange range = request.clues.value_or(ClueRange{});
    if (request.grade == Grade::Beginner)
        return {std::max(range.fewest, mostEasyClues + 1), request.clues ? range.most : 54};
    if (request.grade == Grade::Easy)
        return {request.clues ? range.fewest : 32, std::min(range.most, mostEasyClues)};
    return range;
}

std::optional<Grid> attemptPuzzle(std::optional<Grade> grade, ClueRange range, Random &random)
{
    const Grid solution = randomFullGrid(random);
    const std::vector<CellSet> groups = shuffledGroups(range.most >= fewestSymmetricClues, random);
    const bool needsTechniques = grade && *grade > Grade::Easy;
    const int fewest = needsTechniques ? 0 : random.between(range.fewest, range.most);
    Grid clues = removeClues(solution, groups, fewest, grade.value_or(Grade::Expert));
    if (needsTechniques && bands::singlesSuffice(clues))
        return std::nullopt;
    if (grade && solveByTechniques(clues).grade != *grade)
        return std::nullopt;
    if (needsTechniques)
        clues = restoreClues(clues, solution, groups, range.fewest, *grade);
    return range.contains(clues.filledCells().size()) ? std::optional(clues) : std::nullopt;
}

} // namespace

Grid duelPuzzle(std::uint64_t seed)
{
    Random random(seed);
    for (;;) {
        const Grid solution = randomFullGrid(random);
        const std::vector<CellSet> groups = shuffledGroups(true, random);
        const Grid clues =
            removeClues(solution, groups, random.between(duelClues.fewest, duelClues.most), Grade::Easy);
        if (duelClues.contains(clues.filledCells().size()) && !hasCompleteUnit(clues))
            return clues;
    }
}

std::optional<Grid> generatePuzzle(const PuzzleRequest &request, std::uint64_t seed)
{
    const ClueRange range = cluesFor(request);
    Random random(seed);
    for (int attempt = 0; attempt < mostAttempts && range.fewest <= range.most; ++attempt) {
        if (const std::optional<Grid> clues = attemptPuzzle(request.grade, range, random))
            return clues;
    }
    return std::nullopt;
}

} // namespace sudoduel
