#include "core/people/evening.h"

#include "core/people/effort.h"
#include "core/people/outlook.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Scanning boxes seldom solves a puzzle with more.
constexpr int mostCells = 53;
/// With fewer, luck decides. A player who is more than four times slower gets easier cells instead.
constexpr int fewestHardCells = 12;
constexpr int fewestCells = 8;
/// Measured: the hardest puzzles that carving finds take this much looking a cell, for each of their cells.
constexpr Millis hardestLooking = 85ms;
/// Also measured, and for an ordinary player: carving seldom finds a longer one.
constexpr Millis longestPuzzle = 330s;

/// Among how many clues the one to take out is chosen: that which leaves the most on offer if negative, and
/// else that which leaves the least.
constexpr std::array leans{-64, -24, -8, -3, 1, 2, 4, 8, 16, 32, 64};
constexpr int mostCarvings = 6;
/// Measured: with equal times, the faster player wins a little more often.
constexpr int fasterTimePercent = 101;
constexpr int timeTolerancePercent = 2;
constexpr int cellTolerancePercent = 3;
constexpr int leastCenticellTolerance = 60;
/// A miss is measured so that this is its tolerance.
constexpr int closeEnough = 100;
constexpr Walks steeringWalks{.count = 4};

struct Goal
{
    Millis time{};
    /// In hundredths, since it is a share of another puzzle's.
    int centicells = 0;
};

/// Of a fairly easy puzzle that takes so long, in hundredths.
int usualCenticells(Millis time)
{
    const auto centicells = static_cast<int>(std::min(100 * time / 3450ms, 100 * (time + 105s) / 6s));
    return std::min(centicells, 100 * mostCells);
}

/// Takes clues out one by one, as long as scanning boxes solves what is left.
class Carver
{
public:
    Carver(const Grid &clues, int lean)
        : m_series{clues}
        , m_spare(clues.filledCells())
        , m_lean(lean)
    {}

    /// The puzzle with that many cells to fill, which must not be fewer than at the start. Nothing if it
    /// cannot get so far.
    std::optional<Grid> with(int cells, Random &random)
    {
        const std::size_t index = cells - m_series.front().emptyCells().size();
        while (index >= m_series.size() && !m_spare.empty())
            takeOutAClue(random);
        return index < m_series.size() ? std::optional(m_series[index]) : std::nullopt;
    }

    const Grid &sparsest() const { return m_series.back(); }

private:
    void takeOutAClue(Random &random)
    {
        std::optional<std::pair<Ease, Cell>> best;
        CellSet untried = m_spare;
        for (int count = 0; count < std::abs(m_lean) && !untried.empty(); ++count) {
            const Cell cell = random.pick(untried);
            untried.erase(cell);
            const Ease ease = totalEase(Outlook(without(cell)).openings()) * (m_lean < 0 ? -1 : 1);
            if (best && ease >= best->first)
                continue;
            if (scanningBoxesSuffices(without(cell)))
                best = {ease, cell};
            else
                m_spare.erase(cell);
        }
        if (best) {
            m_spare.erase(best->second);
            m_series.push_back(without(best->second));
        }
    }

    Grid without(Cell cell) const
    {
        Grid clues = m_series.back();
        clues.clear(cell);
        return clues;
    }

    std::vector<Grid> m_series;
    /// The clues that are not known to be needed.
    CellSet m_spare;
    int m_lean;
};

std::int64_t timeMissOf(const TailoredPuzzle &puzzle, Goal goal)
{
    return closeEnough * 100 * std::chrono::abs(puzzle.time - goal.time) / (goal.time * timeTolerancePercent);
}

/// Of one series of ever fewer clues, the puzzle that takes nearest to the goal's time.
TailoredPuzzle carveOnce(const TailoredPuzzle &start, Goal goal, int lean, Random &random)
{
    Carver carver(start.clues, lean);
    const int fewest = std::max(start.clues.emptyCells().size(), fewestCells);
    int cells = std::max(goal.centicells / 100, fewest);
    const auto isTooShort = [&](int count) {
        const std::optional<Grid> clues = carver.with(count, random);
        return clues && effortOf(*clues, steeringWalks).total() < goal.time;
    };
    if (isTooShort(cells)) {
        while (isTooShort(cells + 1))
            ++cells;
    } else {
        cells = std::min(cells, carver.sparsest().emptyCells().size() + 1);
        while (cells > fewest && !isTooShort(--cells)) {
        }
    }
    const auto timed = [&](int count) {
        const std::optional<Grid> exact = carver.with(count, random);
        const Grid clues = exact.value_or(carver.sparsest());
        return TailoredPuzzle{clues, start.solution, effortOf(clues).total()};
    };
    const TailoredPuzzle first = timed(cells + 1);
    if (timeMissOf(first, goal) <= closeEnough)
        return first;
    const TailoredPuzzle second = timed(first.time < goal.time ? cells + 2 : cells);
    return timeMissOf(second, goal) < timeMissOf(first, goal) ? second : first;
}

int surplusCenticells(const TailoredPuzzle &puzzle, Goal goal)
{
    return 100 * puzzle.clues.emptyCells().size() - goal.centicells;
}

std::int64_t missOf(const TailoredPuzzle &puzzle, Goal goal)
{
    const std::int64_t ofTime = timeMissOf(puzzle, goal);
    const int tolerance = std::max(goal.centicells * cellTolerancePercent / 100, leastCenticellTolerance);
    const int ofCells = closeEnough * std::abs(surplusCenticells(puzzle, goal)) / tolerance;
    // A wrong time is certain to be unfair, and so outweighs any number of cells.
    return ofTime > closeEnough ? 100 * ofTime : std::max<std::int64_t>(ofTime, ofCells);
}

/// `start` with fewer clues. Leans towards harder cells while it gets too many, and the other way round.
TailoredPuzzle carve(const TailoredPuzzle &start, Goal goal, Random &random)
{
    constexpr int last = leans.size() - 1;
    int lean = start.clues.emptyCells().empty() ? last - 2 : 2;
    std::optional<TailoredPuzzle> best;
    for (int count = 0; count < mostCarvings && (!best || missOf(*best, goal) > closeEnough); ++count) {
        const TailoredPuzzle puzzle = carveOnce(start, goal, leans[lean], random);
        if (!best || missOf(puzzle, goal) < missOf(*best, goal))
            best = puzzle;
        const int surplus = surplusCenticells(puzzle, goal);
        lean = std::clamp(lean + std::clamp(surplus / 50, -2, 2), 0, last);
    }
    return *best;
}

/// Cells go by the paces, as if those were up to a quarter further apart: someone who searches in a fixed
/// order loses more to a quick player's sparse grid than the model of people does. The figures are fitted.
Pace overstated(Pace slower, Pace faster)
{
    const std::int64_t percent = std::clamp<std::int64_t>((8s - faster) / 180ms, 0, 25);
    return slower + (slower - faster) * percent / 100;
}

/// What someone of that pace fills while another fills `centicells`.
int centicellsAt(Pace pace, int centicells, Pace theirPace)
{
    return static_cast<int>(pace > theirPace ? centicells * theirPace / overstated(pace, theirPace)
                                             : centicells * overstated(theirPace, pace) / pace);
}

} // namespace

Millis longestEvenTime(Pace faster, Pace slower)
{
    const int centicells = std::max(centicellsAt(slower, 100 * mostCells, faster), 100 * fewestHardCells);
    const Millis perCell = Habits().entering + hardestLooking * centicells / 100;
    return std::min(atPace(perCell * centicells / 100, slower), atPace(longestPuzzle, faster));
}

std::vector<TailoredPuzzle> evenPuzzles(std::span<const Pace> paces, Millis time, Random &random)
{
    // It is the one generator that never changes.
    const Grid solution = solve(duelPuzzle(random.next()), 1).first;
    const Pace slowest = paces.back();
    const int usual = usualCenticells(ordinaryTimeFor(time, paces.front()));
    // The shortest comes first, since only a free choice of cells can make so few of them hard.
    const TailoredPuzzle shortest = carve({solution, solution},
                                          {ordinaryTimeFor(time, slowest) * 100 / fasterTimePercent,
                                           centicellsAt(slowest, usual, paces.front())},
                                          random);
    std::vector puzzles(paces.size(), shortest);
    for (std::size_t rank = paces.size() - 1; rank-- > 0;) {
        const Goal goal{ordinaryTimeFor(atPace(shortest.time, slowest), paces[rank]) * fasterTimePercent
                            / 100,
                        centicellsAt(paces[rank], 100 * shortest.clues.emptyCells().size(), slowest)};
        const TailoredPuzzle &easier = puzzles[rank + 1];
        puzzles[rank] = paces[rank] == paces[rank + 1] ? easier : carve(easier, goal, random);
    }
    return puzzles;
}

} // namespace sudoduel
