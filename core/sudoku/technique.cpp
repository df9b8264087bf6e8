#include "core/sudoku/technique.h"

#include "core/sudoku/techniques/finders.h"
#include "core/vocabulary.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr std::array<std::string_view, gradeCount> gradeIds{"beginner", "easy", "medium", "hard", "expert"};

template <Steps (*Finder)(const Candidates &, Technique, int), Technique Name, int Size>
Steps sized(const Candidates &candidates)
{
    return Finder(candidates, Name, Size);
}

using enum Technique;

constexpr std::array<TechniqueRule, techniqueCount> rules{{
    {Pointing, "pointing pair", Grade::Medium, findPointing},
    {BoxLine, "box-line reduction", Grade::Medium, findBoxLine},
    {NakedPair, "naked pair", Grade::Medium, sized<findNakedSubsets, NakedPair, 2>},
    {HiddenPair, "hidden pair", Grade::Medium, sized<findHiddenSubsets, HiddenPair, 2>},
    {NakedTriple, "naked triple", Grade::Hard, sized<findNakedSubsets, NakedTriple, 3>},
    {XWing, "x-wing", Grade::Hard, sized<findFish, XWing, 2>},
    {HiddenTriple, "hidden triple", Grade::Hard, sized<findHiddenSubsets, HiddenTriple, 3>},
    {Swordfish, "swordfish", Grade::Hard, sized<findFish, Swordfish, 3>},
    {Skyscraper, "skyscraper", Grade::Hard, findSkyscrapers},
    {Kite, "kite", Grade::Hard, findKites},
    {XyWing, "xy-wing", Grade::Hard, findXyWings},
    {XyzWing, "xyz-wing", Grade::Hard, findXyzWings},
    {WWing, "w-wing", Grade::Hard, findWWings},
    {UniqueRectangle, "unique rectangle", Grade::Hard, findUniqueRectangles},
    {SimpleColouring, "simple colouring", Grade::Hard, findSimpleColourings},
    {NakedQuad, "naked quad", Grade::Hard, sized<findNakedSubsets, NakedQuad, 4>},
    {Jellyfish, "jellyfish", Grade::Hard, sized<findFish, Jellyfish, 4>},
    {HiddenQuad, "hidden quad", Grade::Hard, sized<findHiddenSubsets, HiddenQuad, 4>},
}};

static_assert(std::ranges::is_sorted(rules, {}, &TechniqueRule::technique));

} // namespace

std::string_view idOf(Grade grade)
{
    return gradeIds[indexOf(grade)];
}

std::optional<Grade> gradeFromId(std::string_view id)
{
    return enumFromId<Grade>(gradeIds, id);
}

void Step::ruleOut(const Candidates &candidates, Digit digit, CellSet targets)
{
    eliminations[digit.index()] |= targets & candidates.of(digit);
}

bool Step::rulesOut(Candidate candidate) const
{
    return eliminations[candidate.digit.index()].contains(candidate.cell);
}

bool Step::rulesOutAnything() const
{
    return !std::ranges::all_of(eliminations, &CellSet::empty);
}

std::vector<Candidate> Step::targets() const
{
    std::vector<Candidate> all;
    for (const Digit digit : DigitSet::all()) {
        for (const Cell cell : eliminations[digit.index()])
            all.push_back({cell, digit});
    }
    return all;
}

void Step::applyTo(Candidates &candidates) const
{
    for (const Digit digit : DigitSet::all())
        candidates.eliminate(digit, eliminations[digit.index()]);
}

std::span<const TechniqueRule> techniqueRules()
{
    return rules;
}

const TechniqueRule &ruleOf(Technique technique)
{
    return rules[indexOf(technique)];
}

} // namespace sudoduel
