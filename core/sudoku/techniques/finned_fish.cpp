#include "core/sudoku/techniques/finders.h"

// A fish that would hold but for its fins, which are all in one box: either a fin is true or the fish is.

namespace sudoduel {
namespace {

/// The fish of one digit, on rows or on columns, whose fins are in one box.
class FinnedFishSearch
{
public:
    FinnedFishSearch(const Candidates &candidates, Digit digit, UnitKind base, Technique technique)
        : m_candidates(candidates)
        , m_digit(digit)
        , m_base(base)
        , m_technique(technique)
    {
        for (const Unit line : unitsOfKind(base))
            m_crossings[line.number()] = positionsOf(candidates, digit, line);
    }

    /// `band` is the box's place among the base lines, and `stack` among those that cross them.
    void addSteps(Steps &steps, int size, int band, int stack) const
    {
        const unsigned boxCrossings = 7U << 3 * stack;
        // Each choice of the box's crossings leaves a plain fish to be found among the rest.
        for (unsigned finned = 1; finned < 7; ++finned) {
            std::array<unsigned, 9> body = m_crossings;
            unsigned linesWithFins = 0;
            unsigned linesWithTargets = 0;
            for (int line = 3 * band; line < 3 * band + 3; ++line) {
                body[line] &= ~(finned << 3 * stack);
                linesWithFins |= body[line] != m_crossings[line] ? 1U << line : 0;
                linesWithTargets |= (body[line] & boxCrossings) != 0 ? 1U << line : 0;
            }
            if (linesWithFins == 0 || linesWithTargets == 0
                || nineBitCounts[linesWithFins | linesWithTargets] < 2)
                continue;
            forEachTightChoice(body, size, [&](unsigned lines, unsigned crossings) {
                if ((lines & linesWithFins) != 0 && (linesWithTargets & ~lines) != 0
                    && (crossings & boxCrossings) == (boxCrossings & ~(finned << 3 * stack)))
                    addStep(steps, lines, crossings);
            });
        }
    }

private:
    void addStep(Steps &steps, unsigned lines, unsigned crossings) const
    {
        Step step = fishOn(m_candidates, m_technique, m_digit, m_base, lines, crossings);
        const CellSet fins = step.cells - cellsOf(step.covers);
        bool isSashimi = false;
        for (const Unit line : step.units)
            isSashimi = isSashimi || (m_candidates.of(m_digit, line) - fins).size() < 2;
        using enum Technique;
        if (fins.empty()
            || isSashimi
                   != (m_technique == SashimiXWing || m_technique == SashimiSwordfish
                       || m_technique == SashimiJellyfish))
            return;
        step.parts = {fins};
        step.eliminations[m_digit.index()] &= unitOf(fins.first(), UnitKind::Box).cells();
        keepIfUseful(steps, step);
    }

    const Candidates &m_candidates;
    Digit m_digit;
    UnitKind m_base;
    Technique m_technique;
    std::array<unsigned, 9> m_crossings{};
};

} // namespace

Steps findFinnedFish(const Candidates &candidates, Technique technique, int size)
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        const FinnedFishSearch inRows(candidates, digit, UnitKind::Row, technique);
        const FinnedFishSearch inColumns(candidates, digit, UnitKind::Column, technique);
        for (const Unit box : unitsOfKind(UnitKind::Box)) {
            if (candidates.of(digit, box).size() < 2)
                continue;
            inRows.addSteps(steps, size, box.number() / 3, box.number() % 3);
            inColumns.addSteps(steps, size, box.number() % 3, box.number() / 3);
        }
    }
    return steps;
}

} // namespace sudoduel
