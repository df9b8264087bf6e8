#include "core/sudoku/hints.h"

#include "core/sudoku/hint_parts.h"

#include <algorithm>

namespace sudoduel {
namespace {

CellHint eliminationHint(const SudokuModel &model, const deduction::Deduction &cheapest, int bin)
{
    const auto named = model.namedLike(cheapest);
    CellHint hint = provenHint(model, named ? named->second : cheapest);
    hint.bin = bin;
    if (named)
        hint.step = named->first;
    return hint;
}

std::vector<CellHint> eliminationHints(const SudokuModel &model,
                                       const std::vector<deduction::Deduction> &deductions)
{
    std::vector<CellHint> hints;
    hints.reserve(deductions.size());
    for (const deduction::Deduction &found : deductions)
        hints.push_back(eliminationHint(model, found, found.cost() == deductions.front().cost() ? 0 : 1));
    return hints;
}

/// Whether each elimination's proof, and then the fill, still holds when only these are made.
bool stillLeadsThere(Candidates candidates, const Grid &solution, const NextDigit &route)
{
    for (const CellHint &hint : route.eliminations) {
        const SudokuModel model(candidates, solution);
        if (!deduction::refutes(model.problem(), literalOf(hint.candidate), model.idsOf(hint.proof)))
            return false;
        candidates.eliminate(hint.candidate.digit, {hint.candidate.cell});
    }
    const auto [cell, digit] = route.fill.candidate;
    const Single &single = *route.fill.single;
    return (single.kind == SingleKind::Naked ? candidates.in(cell).size()
                                             : candidates.of(digit, single.unit).size())
           == 1;
}

} // namespace

CellSet marksLackingAnswer(const Position &position)
{
    const Candidates candidates(position.grid);
    CellSet lacking;
    for (const Cell cell : candidates.openCells()) {
        const DigitSet marks = position.marks[cell];
        if (!marks.empty() && (candidates.in(cell)-marks).contains(*position.solution.at(cell)))
            lacking.insert(cell);
    }
    return lacking;
}

UnitSet CellHint::unitsInProof() const
{
    UnitSet units;
    for (const SudokuRule &rule : proof) {
        if (rule.unit)
            units.insert(*rule.unit);
    }
    return units;
}

std::string_view CellHint::techniqueId() const
{
    if (single)
        return proof.empty() ? "naked single" : "hidden single";
    return step ? ruleOf(step->technique).id : std::string_view();
}

const CellHint *HintGrid::find(Cell cell) const
{
    const auto hint =
        std::ranges::find(cells, cell, [](const CellHint &each) { return each.candidate.cell; });
    return hint == cells.end() ? nullptr : &*hint;
}

HintGrid findHints(const Position &position, const std::stop_token &stop,
                   const std::function<void(const HintGrid &)> &onFirstShade)
{
    if (const CellSet wrong = wrongCellsOf(position); !wrong.empty())
        return {wrong, Candidates(position.grid), {}};
    HintGrid hints{{}, creditedCandidates(position, stop), {}};
    if (stop.stop_requested())
        return hints;
    hints.cells = singleHints(hints.candidates, position);
    if (!hints.cells.empty() || hints.candidates.openCells().empty())
        return hints;

    const SudokuModel model(hints.candidates, position.solution);
    deduction::SearchOptions options = optionsFor(model, 2, stop);
    if (onFirstShade)
        options.onFirstCost = [&](const auto &first) {
            onFirstShade({{}, hints.candidates, eliminationHints(model, first)});
        };
    hints.cells = eliminationHints(model, deduction::findEasiest(model.problem(), options));
    return hints;
}

std::optional<deduction::Deduction> findCheapest(const SudokuModel &model, const std::stop_token &stop)
{
    const auto found = deduction::findEasiest(model.problem(), optionsFor(model, 1, stop));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<NextDigit> findNextDigit(const Position &position, const std::stop_token &stop)
{
    if (!wrongCellsOf(position).empty())
        return std::nullopt;
    const Candidates start = creditedCandidates(position, stop);
    Candidates candidates = start;
    NextDigit route;
    while (findSingles(candidates).empty()) {
        const SudokuModel model(candidates, position.solution);
        const std::optional<deduction::Deduction> cheapest = findCheapest(model, stop);
        if (!cheapest)
            return std::nullopt;
        route.eliminations.push_back(eliminationHint(model, *cheapest, 0));
        candidates.eliminate(route.eliminations.back().candidate.digit,
                             {route.eliminations.back().candidate.cell});
    }
    route.fill = singleHints(candidates, position).front();

    // Many of the cheapest steps led nowhere, and would only lengthen the story.
    for (auto index = std::ssize(route.eliminations) - 2; index >= 0 && !stop.stop_requested(); --index) {
        NextDigit shorter = route;
        shorter.eliminations.erase(shorter.eliminations.begin() + index);
        if (stillLeadsThere(start, position.solution, shorter))
            route = std::move(shorter);
    }
    return route;
}

} // namespace sudoduel
