#include "core/sudoku/hints.h"

#include <algorithm>

namespace sudoduel {
namespace {

deduction::SearchOptions optionsFor(const SudokuModel &model, int costsWanted, const std::stop_token &stop)
{
    return {costsWanted, [&model] { return model.suggestions(); }, {}, stop};
}

CellSet wrongCellsOf(const Position &position)
{
    CellSet wrong;
    for (const Cell cell : position.grid.filledCells()) {
        if (position.grid.at(cell) != position.solution.at(cell))
            wrong.insert(cell);
    }
    return wrong;
}

/// False candidates that marks leave out. Those that a hint has proved are removed at once.
std::vector<deduction::Literal> claimsOf(const Position &position, Candidates &candidates)
{
    std::vector<deduction::Literal> claims;
    for (const Cell cell : candidates.openCells()) {
        const DigitSet leftOut =
            position.marks[cell].empty() ? DigitSet() : candidates.in(cell)-position.marks[cell];
        for (const Digit digit : leftOut - DigitSet{*position.solution.at(cell)}) {
            if (position.proved[cell].contains(digit))
                candidates.eliminate(digit, {cell});
            else
                claims.push_back(literalOf({cell, digit}));
        }
    }
    return claims;
}

Candidates creditedCandidates(const Position &position, const std::stop_token &stop)
{
    Candidates candidates(position.grid);
    for (auto claims = claimsOf(position, candidates); !claims.empty();
         claims = claimsOf(position, candidates)) {
        const SudokuModel model(candidates, position.solution);
        const auto credited =
            deduction::findProvable(model.problem(), claims, creditedCost, optionsFor(model, 1, stop));
        if (credited.empty())
            break;
        for (const deduction::Literal literal : credited)
            candidates.eliminate(candidateOf(literal).digit, {candidateOf(literal).cell});
    }
    return candidates;
}

/// From 0, for the singles that are easiest to see.
int obscurityOf(const Single &single, const Candidates &candidates, const Position &position)
{
    const auto [cell, digit] = single.candidate;
    const bool marksShowIt = position.marks[cell] == DigitSet{digit} && candidates.in(cell).size() == 1;
    if (single.kind <= SingleKind::HiddenInBox || marksShowIt)
        return 0;
    return single.kind == SingleKind::HiddenInLine ? 1 : 2;
}

std::vector<CellHint> singleHints(const Candidates &candidates, const Position &position)
{
    std::vector<CellHint> hints;
    for (const Single &single : findSingles(candidates)) {
        hints.push_back({single.candidate, single, obscurityOf(single, candidates, position)});
        if (candidates.in(single.candidate.cell).size() > 1)
            hints.back().proof = {{single.candidate.digit, single.unit}};
    }
    const int easiest = hints.empty() ? 0 : std::ranges::min_element(hints, {}, &CellHint::bin)->bin;
    for (CellHint &hint : hints)
        hint.bin = hint.bin == easiest ? 0 : 1;
    std::ranges::stable_sort(hints, {}, &CellHint::bin);
    return hints;
}

CellHint eliminationHint(const SudokuModel &model, const deduction::Deduction &cheapest, int bin)
{
    const auto named = model.namedLike(cheapest);
    const deduction::Deduction &found = named ? named->second : cheapest;
    CellHint hint{candidateOf(found.ruledOut),
                  std::nullopt,
                  bin,
                  {},
                  named ? std::optional(named->first) : std::nullopt};
    for (const deduction::ConstraintId id : found.proof)
        hint.proof.push_back(model.rule(id));
    for (const deduction::Inference &line : deduction::argumentFor(model.problem(), found))
        hint.argument.push_back({line.kind, candidateOf(line.literal),
                                 line.by ? std::optional(model.rule(*line.by)) : std::nullopt, line.depth});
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
