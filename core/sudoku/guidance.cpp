#include "core/sudoku/guidance.h"

#include "core/sudoku/candidate_set.h"
#include "core/sudoku/easiest_steps.h"
#include "core/sudoku/hint_parts.h"
#include "core/sudoku/routes.h"
#include "core/sudoku/solver.h"

#include <algorithm>
#include <map>

namespace sudoduel {
namespace {

/// Gives a step that was found among fewer candidates all that it rules out among these.
class StepCompleter
{
public:
    explicit StepCompleter(const Candidates &candidates)
        : m_candidates(candidates)
    {}

    void complete(Step &step)
    {
        const auto [uses, isNew] = m_uses.try_emplace(step.technique);
        if (isNew)
            uses->second = ruleOf(step.technique).find(m_candidates);
        for (const Step &use : uses->second) {
            if (effortOf(use) <= effortOf(step) && use.eliminations != step.eliminations
                && CandidateSet{step.eliminations}.isSubsetOf({use.eliminations}))
                step = use;
        }
    }

private:
    const Candidates &m_candidates;
    std::map<Technique, Steps> m_uses;
};

/// A player who can find a named step is believed as readily as one who was shown it.
void creditNamedSteps(Candidates &candidates, const Position &position, const std::stop_token &stop)
{
    std::vector<deduction::Literal> claims = claimsOf(position, candidates);
    for (const Technique technique : techniquesByEase()) {
        if (claims.empty() || stop.stop_requested())
            return;
        const Steps steps = ruleOf(technique).find(candidates);
        const auto credited = std::erase_if(claims, [&](deduction::Literal literal) {
            const Candidate claim = candidateOf(literal);
            const bool isShown =
                std::ranges::any_of(steps, [claim](const Step &step) { return step.rulesOut(claim); });
            if (isShown)
                candidates.eliminate(claim.digit, {claim.cell});
            return isShown;
        });
        if (credited > 0)
            return creditNamedSteps(candidates, position, stop);
    }
}

Candidates believedCandidates(const Position &position, const std::stop_token &stop)
{
    Candidates candidates = creditedCandidates(position, stop);
    if (findSingles(candidates).empty())
        creditNamedSteps(candidates, position, stop);
    return candidates;
}

/// The first step of each best route, the best first.
std::vector<CellHint> nextSteps(const Candidates &candidates, const Position &position,
                                const std::stop_token &stop)
{
    std::vector<CellHint> hints;
    StepCompleter completer(candidates);
    for (Route &route : findRoutes(candidates, position, stop)) {
        CellHint &hint = hints.emplace_back(std::move(route.front()));
        if (hint.step) {
            completer.complete(*hint.step);
            hint.candidate = hint.step->targets().front();
        }
    }
    return hints;
}

std::optional<NextDigit> guideToDigit(Candidates &candidates, const Position &position,
                                      const std::stop_token &stop)
{
    NextDigit next;
    while (findSingles(candidates).empty()) {
        const std::vector<CellHint> hints =
            candidates.openCells().empty() ? std::vector<CellHint>() : nextSteps(candidates, position, stop);
        if (hints.empty())
            return std::nullopt;
        for (const auto [cell, digit] : targetsOf(next.eliminations.emplace_back(hints.front())))
            candidates.eliminate(digit, {cell});
    }
    next.fill = singleHints(candidates, position).front();
    return next;
}

} // namespace

HintGrid findGuidance(const Position &position, const std::stop_token &stop)
{
    if (const CellSet wrong = wrongCellsOf(position); !wrong.empty())
        return {wrong, Candidates(position.grid), {}};
    HintGrid grid{{}, believedCandidates(position, stop), {}};
    if (stop.stop_requested())
        return grid;
    grid.cells = singleHints(grid.candidates, position);
    if (!grid.cells.empty() || grid.candidates.openCells().empty())
        return grid;

    for (CellHint hint : nextSteps(grid.candidates, position, stop)) {
        hint.bin = grid.cells.empty() ? 0 : 1;
        for (const Candidate target : targetsOf(hint)) {
            hint.candidate = target;
            if (!grid.find(target.cell))
                grid.cells.push_back(hint);
        }
    }
    std::ranges::sort(grid.cells, {},
                      [](const CellHint &hint) { return std::pair(hint.bin, hint.candidate.cell); });
    return grid;
}

std::optional<NextDigit> findGuidedDigit(const Position &position, const std::stop_token &stop)
{
    if (!wrongCellsOf(position).empty())
        return std::nullopt;
    Candidates candidates = believedCandidates(position, stop);
    return guideToDigit(candidates, position, stop);
}

std::vector<CellHint> guideThrough(const Grid &clues, const std::stop_token &stop)
{
    Position position{clues, solve(clues, 1).first};
    Candidates candidates(clues);
    std::vector<CellHint> hints;
    while (const std::optional<NextDigit> next = guideToDigit(candidates, position, stop)) {
        hints.insert(hints.end(), next->eliminations.begin(), next->eliminations.end());
        hints.push_back(next->fill);
        candidates.place(next->fill.candidate);
    }
    return hints;
}

std::vector<Candidate> targetsOf(const CellHint &hint)
{
    if (hint.single)
        return {};
    return hint.step ? hint.step->targets() : std::vector{hint.candidate};
}

} // namespace sudoduel
