#include "core/sudoku/hint_parts.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// From 0, for the singles that are easiest to see.
int obscurityOf(const Single &single, const Candidates &candidates, const Position &position)
{
    const auto [cell, digit] = single.candidate;
    const bool marksShowIt = position.marks[cell] == DigitSet{digit} && candidates.in(cell).size() == 1;
    if (single.kind <= SingleKind::HiddenInBox || marksShowIt)
        return 0;
    return single.kind == SingleKind::HiddenInLine ? 1 : 2;
}

} // namespace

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

CellHint provenHint(const SudokuModel &model, const deduction::Deduction &found)
{
    CellHint hint{candidateOf(found.ruledOut)};
    for (const deduction::ConstraintId id : found.proof)
        hint.proof.push_back(model.rule(id));
    for (const deduction::Inference &line : deduction::argumentFor(model.problem(), found))
        hint.argument.push_back({line.kind, candidateOf(line.literal),
                                 line.by ? std::optional(model.rule(*line.by)) : std::nullopt, line.depth});
    return hint;
}

} // namespace sudoduel
