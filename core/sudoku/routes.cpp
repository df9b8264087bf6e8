#include "core/sudoku/routes.h"

#include "core/sudoku/easiest_steps.h"
#include "core/sudoku/guidance.h"
#include "core/sudoku/hint_parts.h"
#include "core/sudoku/premises.h"

#include <algorithm>
#include <tuple>

// Every easy step is taken, round after round, until a single shows. Each remembers which earlier ones it
// relies on, so that the way back from a single passes only those that matter.

namespace sudoduel {
namespace {

constexpr std::size_t mostRoutes = 4;
/// Above that of any named step.
constexpr int forcingEffort = 100;
/// So many more digits are worth a point of effort, and so sixteen a chain that is two links longer.
constexpr int cellsPerEffort = 4;

/// Places in the trail, rising.
using StepIndices = std::vector<int>;

class RouteSearch
{
public:
    RouteSearch(const Candidates &start, const Position &position, const std::stop_token &stop)
        : m_start(start)
        , m_now(start)
        , m_position(position)
        , m_stop(stop)
    {}

    std::vector<Route> run()
    {
        std::size_t lastRound = 0;
        while (findSingles(m_now).empty()) {
            lastRound = m_trail.size();
            takeRound();
            if (m_trail.size() == lastRound || m_stop.stop_requested())
                return {};
        }
        std::vector<StepIndices> ways;
        for (const Single &single : findSingles(m_now))
            ways.push_back(neededFor(premisesOf(single)));
        for (std::size_t index = lastRound; index < m_trail.size(); ++index)
            ways.push_back(m_trail[index].way);
        return bestOf(ways);
    }

private:
    struct Taken
    {
        CellHint hint;
        int effort = 0;
        /// Itself, and all that it relies on.
        StepIndices way;
    };

    void takeRound()
    {
        const std::size_t first = m_trail.size();
        for (Step &step : findEasiestSteps(m_now, m_position.allowsUniqueness, m_stop)) {
            const int effort = effortOf(step);
            const Candidate target = step.targets().front();
            add({.candidate = target, .step = std::move(step)}, effort);
        }
        if (m_trail.size() == first) {
            const SudokuModel model(m_now, m_position.solution);
            for (const auto &found : deduction::findEasiest(model.problem(), optionsFor(model, 1, m_stop)))
                add(provenHint(model, found), forcingEffort + found.cost());
        }
        for (std::size_t index = first; index < m_trail.size(); ++index)
            apply(static_cast<int>(index));
    }

    void add(CellHint hint, int effort)
    {
        StepIndices way = neededFor(premisesOf(hint));
        way.push_back(static_cast<int>(m_trail.size()));
        m_trail.push_back({std::move(hint), effort, std::move(way)});
    }

    void apply(int index)
    {
        for (const auto [cell, digit] : targetsOf(m_trail[index].hint)) {
            int &remover = m_removers[cell][digit.index()];
            if (m_now.in(cell).contains(digit) || priceOf(m_trail[index].way) < priceOf(m_trail[remover].way))
                remover = index;
            m_now.eliminate(digit, {cell});
        }
    }

    StepIndices neededFor(const CandidateSet &premises) const
    {
        StepIndices needed;
        for (const Digit digit : DigitSet::all()) {
            for (const Cell cell : premises[digit] & (m_start.of(digit) - m_now.of(digit))) {
                const StepIndices &way = m_trail[m_removers[cell][digit.index()]].way;
                needed.insert(needed.end(), way.begin(), way.end());
            }
        }
        std::ranges::sort(needed);
        needed.erase(std::ranges::unique(needed).begin(), needed.end());
        return needed;
    }

    std::pair<std::size_t, int> priceOf(const StepIndices &way) const
    {
        int effort = 0;
        for (const int index : way)
            effort += m_trail[index].effort;
        return {way.size(), effort};
    }

    /// How many cells are still open when the way is taken, and then every single.
    int openAfter(const StepIndices &way) const
    {
        Candidates candidates = m_start;
        for (const int index : way) {
            for (const auto [cell, digit] : targetsOf(m_trail[index].hint))
                candidates.eliminate(digit, {cell});
        }
        placeAllSingles(candidates);
        return candidates.openCells().size();
    }

    std::vector<Route> bestOf(const std::vector<StepIndices> &ways) const
    {
        std::vector<std::tuple<std::size_t, int, StepIndices>> ranked;
        for (const StepIndices &way : ways) {
            if (const int open = openAfter(way); open < m_start.openCells().size())
                ranked.emplace_back(way.size(), priceOf(way).second + open / cellsPerEffort, way);
        }
        std::ranges::sort(ranked);
        ranked.erase(std::ranges::unique(ranked).begin(), ranked.end());
        std::vector<Route> routes;
        for (const auto &[length, price, way] : ranked) {
            if (routes.size() == mostRoutes || (!routes.empty() && length > routes.front().size()))
                break;
            Route &route = routes.emplace_back();
            for (const int index : way)
                route.push_back(m_trail[index].hint);
        }
        return routes;
    }

    const Candidates &m_start;
    Candidates m_now;
    const Position &m_position;
    const std::stop_token &m_stop;
    std::vector<Taken> m_trail;
    /// For each candidate that is gone, the step with the cheapest way to that.
    PerCell<std::array<int, Digit::count>> m_removers;
};

} // namespace

std::vector<Route> findRoutes(const Candidates &candidates, const Position &position,
                              const std::stop_token &stop)
{
    return RouteSearch(candidates, position, stop).run();
}

} // namespace sudoduel
