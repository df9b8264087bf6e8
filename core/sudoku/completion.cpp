#include "core/sudoku/completion.h"

#include "core/sudoku/candidates.h"
#include "core/sudoku/solver_paths.h"

namespace sudoduel {
namespace {

/// Branches on the demand with the fewest ways to meet it for each time that it has proved impossible.
/// A demand is that a cell gets a digit, or that a unit gets a certain digit.
class Search
{
public:
    Search(const Grid &clues, int limit)
        : m_grid(clues)
        , m_limit(limit)
    {}

    const Solutions &solutions() const { return m_solutions; }

    /// Whether it has reached the limit.
    bool complete(const Candidates &candidates, const std::array<UnitSet, Digit::count> &lacking)
    {
        if (candidates.openCells().empty()) {
            if (m_solutions.count++ == 0)
                m_solutions.first = m_grid;
            return m_solutions.count >= m_limit;
        }
        const Demand demand = tightestOf(candidates, lacking);
        if (demand.ways() == 0)
            ++m_failures[demand.index];
        for (const Cell cell : demand.cells) {
            for (const Digit digit : demand.digits) {
                Candidates rest = candidates;
                rest.place({cell, digit});
                m_grid.set(cell, digit);
                std::array stillLacking = lacking;
                stillLacking[digit.index()] = lacking[digit.index()] - unitsOf(cell);
                if (complete(rest, stillLacking))
                    return true;
            }
        }
        return false;
    }

private:
    struct Demand
    {
        int index = 0;
        CellSet cells;
        DigitSet digits;

        int ways() const { return cells.size() * digits.size(); }
    };

    Demand tightestOf(const Candidates &candidates, const std::array<UnitSet, Digit::count> &lacking) const
    {
        Demand best;
        double lowest = Digit::count;
        const auto consider = [&](const Demand &demand) {
            // One way or none beats any number of failures.
            const double slack = (demand.ways() - 1.0) / (1 + m_failures[demand.index]);
            if (slack < lowest) {
                lowest = slack;
                best = demand;
            }
        };
        for (const Cell cell : candidates.openCells())
            consider({cell.index(), {cell}, candidates.in(cell)});
        for (const Digit digit : DigitSet::all()) {
            for (const Unit unit : lowest > 0 ? lacking[digit.index()] : UnitSet())
                consider({Cell::count + digit.index() * Unit::count + unit.index(),
                          candidates.of(digit, unit),
                          {digit}});
        }
        return best;
    }

    /// Open cells keep what abandoned branches put there.
    Grid m_grid;
    int m_limit;
    Solutions m_solutions;
    std::array<int, Cell::count + Digit::count * Unit::count> m_failures{};
};

} // namespace

Solutions solveSparse(const Grid &grid, int limit)
{
    std::array<UnitSet, Digit::count> lacking;
    lacking.fill(UnitSet::all());
    for (const Cell cell : grid.filledCells()) {
        UnitSet &units = lacking[grid.at(cell)->index()];
        if ((units & unitsOf(cell)) != unitsOf(cell))
            return {};
        units = units - unitsOf(cell);
    }
    Search search(grid, limit);
    search.complete(Candidates(grid), lacking);
    return search.solutions();
}

Solutions solveWithPatience(const Grid &grid, int limit, int guesses)
{
    bands::Hunt hunt{.limit = limit, .patience = guesses};
    bands::fastestSolverPath().search(grid, hunt);
    return hunt.gaveUp() ? solveSparse(grid, limit) : hunt.solutions;
}

bool canBeCompleted(const Grid &grid)
{
    // The quick solver settles most grids in a few guesses, and is lost on the rest.
    constexpr int mostGuesses = 100;
    return solveWithPatience(grid, 1, mostGuesses).count > 0;
}

Digit lowestValidDigit(const Grid &grid, Cell cell)
{
    DigitSet left = Candidates(grid).in(cell);
    for (Grid tried = grid; left.size() > 1; left.erase(left.first())) {
        tried.set(cell, left.first());
        if (canBeCompleted(tried))
            break;
    }
    return left.first();
}

} // namespace sudoduel
