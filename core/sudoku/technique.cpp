#include "core/sudoku/technique.h"

#include "core/sudoku/techniques/finders.h"
#include "core/vocabulary.h"

#include <algorithm>
#include <cctype>

namespace sudoduel {
namespace {

constexpr std::array<std::string_view, gradeCount> gradeIds{"beginner", "easy", "medium", "hard", "expert"};

template <Steps (*Finder)(const Candidates &, Technique, int), Technique Name, int Size>
Steps sized(const Candidates &candidates)
{
    return Finder(candidates, Name, Size);
}

template <Steps (*Finder)(const Candidates &, Technique, LinkKinds), Technique Name, LinkKinds Kinds>
Steps linked(const Candidates &candidates)
{
    return Finder(candidates, Name, Kinds);
}

using enum Technique;
using enum Grade;
using enum TechniqueLevel;
using enum StepBasis;

constexpr std::array<TechniqueRule, allTechniqueCount> rules{{
    {Pointing, "pointing pair", Medium, findPointing, Basic, Box},
    {BoxLine, "box-line reduction", Medium, findBoxLine, Basic, Line},
    {NakedPair, "naked pair", Medium, sized<findNakedSubsets, NakedPair, 2>, Basic, Cells},
    {HiddenPair, "hidden pair", Medium, sized<findHiddenSubsets, HiddenPair, 2>, Basic, Units},
    {NakedTriple, "naked triple", Hard, sized<findNakedSubsets, NakedTriple, 3>, Simple, Cells},
    {XWing, "x-wing", Hard, sized<findFish, XWing, 2>, Simple, Units},
    {HiddenTriple, "hidden triple", Hard, sized<findHiddenSubsets, HiddenTriple, 3>, Simple, Units},
    {Swordfish, "swordfish", Hard, sized<findFish, Swordfish, 3>, Pattern, Units},
    {Skyscraper, "skyscraper", Hard, findSkyscrapers, Pattern, Links},
    {Kite, "kite", Hard, findKites, Pattern, Links},
    {XyWing, "xy-wing", Hard, findXyWings, Pattern, Cells},
    {XyzWing, "xyz-wing", Hard, findXyzWings, Pattern, Cells},
    {WWing, "w-wing", Hard, findWWings, Pattern, Links},
    {UniqueRectangle, "unique rectangle", Hard, findUniqueRectangles, Pattern, Rectangle, true},
    {SimpleColouring, "simple colouring", Hard, findSimpleColourings, Pattern, Units},
    {NakedQuad, "naked quad", Hard, sized<findNakedSubsets, NakedQuad, 4>, Pattern, Cells},
    {Jellyfish, "jellyfish", Hard, sized<findFish, Jellyfish, 4>, Pattern, Units},
    {HiddenQuad, "hidden quad", Hard, sized<findHiddenSubsets, HiddenQuad, 4>, Pattern, Units},
    {TurbotFish, "turbot fish", Expert, findTurbotFish, Pattern, Links},
    {EmptyRectangle, "empty rectangle", Expert, findEmptyRectangles, Pattern, Links},
    {FinnedXWing, "finned x-wing", Expert, sized<findFinnedFish, FinnedXWing, 2>, Pattern, Units},
    {SashimiXWing, "sashimi x-wing", Expert, sized<findFinnedFish, SashimiXWing, 2>, Pattern, Units},
    {RemotePair, "remote pair", Expert, findRemotePairs, Pattern, Cells},
    {BugPlusOne, "bug+1", Expert, findBugPlusOne, Pattern, Board, true},
    {HiddenRectangle, "hidden rectangle", Expert, findHiddenRectangles, LargePattern, Rectangle, true},
    {FinnedSwordfish, "finned swordfish", Expert, sized<findFinnedFish, FinnedSwordfish, 3>, LargePattern,
     Units},
    {SashimiSwordfish, "sashimi swordfish", Expert, sized<findFinnedFish, SashimiSwordfish, 3>, LargePattern,
     Units},
    {FinnedJellyfish, "finned jellyfish", Expert, sized<findFinnedFish, FinnedJellyfish, 4>, LargePattern,
     Units},
    {SashimiJellyfish, "sashimi jellyfish", Expert, sized<findFinnedFish, SashimiJellyfish, 4>, LargePattern,
     Units},
    {MultiColouring, "multi-colouring", Expert, findMultiColourings, LargePattern, Units},
    {SueDeCoq, "sue de coq", Expert, findSueDeCoqs, LargePattern, Cells},
    {XChain, "x-chain", Expert, linked<findChains, XChain, LinkKinds::OneDigit>, Chain, Links},
    {XyChain, "xy-chain", Expert, linked<findChains, XyChain, LinkKinds::PairCells>, Chain, Links},
    {Loop, "continuous loop", Expert, linked<findLoops, Loop, LinkKinds::Any>, Chain, Links},
    {AlternatingChain, "alternating inference chain", Expert,
     linked<findChains, AlternatingChain, LinkKinds::Any>, Chain, Links},
    {GroupedLoop, "grouped loop", Expert, linked<findLoops, GroupedLoop, LinkKinds::Grouped>, Advanced,
     Links},
    {GroupedChain, "grouped chain", Expert, linked<findChains, GroupedChain, LinkKinds::Grouped>, Advanced,
     Links},
    {AlsXz, "als-xz", Expert, findAlsXz, Advanced, Cells},
    {AlsXyWing, "als-xy-wing", Expert, findAlsXyWings, Advanced, Cells},
}};

static_assert(std::ranges::is_sorted(rules, {}, &TechniqueRule::technique));

/// A special case comes before the technique that includes it, or it would never be the easiest.
constexpr std::array<Technique, allTechniqueCount> byEase{Pointing,
                                                          BoxLine,
                                                          NakedPair,
                                                          HiddenPair,
                                                          NakedTriple,
                                                          HiddenTriple,
                                                          XWing,
                                                          NakedQuad,
                                                          HiddenQuad,
                                                          Swordfish,
                                                          Jellyfish,
                                                          RemotePair,
                                                          BugPlusOne,
                                                          Skyscraper,
                                                          Kite,
                                                          TurbotFish,
                                                          FinnedXWing,
                                                          SashimiXWing,
                                                          EmptyRectangle,
                                                          XyWing,
                                                          XyzWing,
                                                          WWing,
                                                          UniqueRectangle,
                                                          SimpleColouring,
                                                          HiddenRectangle,
                                                          MultiColouring,
                                                          FinnedSwordfish,
                                                          SashimiSwordfish,
                                                          FinnedJellyfish,
                                                          SashimiJellyfish,
                                                          SueDeCoq,
                                                          XChain,
                                                          XyChain,
                                                          Loop,
                                                          AlternatingChain,
                                                          GroupedLoop,
                                                          GroupedChain,
                                                          AlsXz,
                                                          AlsXyWing};

static_assert(std::ranges::is_permutation(byEase, rules, {}, {}, &TechniqueRule::technique));
static_assert(std::ranges::is_sorted(byEase, {}, [](Technique each) { return rules[indexOf(each)].level; }));

char foldedLetter(char letter)
{
    return letter == '-' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
}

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
    return std::span(rules).first<techniqueCount>();
}

std::span<const Technique> techniquesByEase()
{
    return byEase;
}

std::optional<Technique> techniqueFromId(std::string_view id)
{
    for (const TechniqueRule &rule : rules) {
        if (std::ranges::equal(id, rule.id, {}, foldedLetter, foldedLetter))
            return rule.technique;
    }
    return std::nullopt;
}

const TechniqueRule &ruleOf(Technique technique)
{
    return rules[indexOf(technique)];
}

} // namespace sudoduel
