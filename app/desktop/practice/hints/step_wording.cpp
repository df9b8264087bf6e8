#include "app/desktop/practice/hints/step_wording.h"

#include "app/desktop/practice/hints/step_form.h"

namespace sudoduel {

Message StepWording::of(const Step &step, const Candidates &candidates)
{
    StepWording words(step, candidates);
    words.tell();
    words.concludeRest();
    const Message::Part links{words.m_reasons.size(), words.m_links.size()};
    return {.paragraphs = words.m_reasons + words.m_links + words.m_conclusions + words.m_legend,
            .links = links,
            .conclusion = {links.end(), words.m_conclusions.size()}};
}

StepWording::StepWording(const Step &step, const Candidates &candidates)
    : m_step(step)
    , m_candidates(candidates)
    , m_unnamed(step.eliminations)
{}

void StepWording::tell()
{
    using enum StepForm;
    switch (formOf(m_step.technique)) {
    case Intersection:
        return tellIntersection();
    case NakedSubset:
        return tellNakedSubset();
    case HiddenSubset:
        return tellHiddenSubset();
    case Fish:
        return tellFish();
    case XyzWing:
        return tellXyzWing();
    case Colouring:
        return tellColouring();
    case UniqueRectangle:
        return tellUniqueRectangle();
    case HiddenRectangle:
        return tellHiddenRectangle();
    case BugPlusOne:
        return tellBugPlusOne();
    case SueDeCoq:
        return tellSueDeCoq();
    case AlsXz:
        return tellAlsXz();
    case AlsXyWing:
        return tellAlsXyWing();
    case RemotePair:
        return tellRemotePair();
    case Chain:
        return tellChain();
    }
}

void StepWording::concludeSomewhereIn(Digit digit, CellSet places)
{
    if (const CellSet targets = places.empty() ? CellSet() : takeTargets(digit, commonPeersOf(places));
        !targets.empty())
        conclude(tr("So %1 is %2. That rules out %2 in every cell that sees them all: %3.")
                     .arg(oneOf(places), text(digit), allOf(targets)));
}

void StepWording::concludeRest()
{
    if (const std::vector<Candidate> rest = Step{.eliminations = std::exchange(m_unnamed, {})}.targets();
        !rest.empty())
        conclude(tr("That rules out %1.").arg(listOf(rest)));
}

CellSet StepWording::takeTargets(Digit digit, CellSet cells)
{
    const CellSet targets = m_unnamed[digit.index()] & cells;
    m_unnamed[digit.index()] -= targets;
    return targets;
}

DigitSet StepWording::digitsIn(CellSet cells) const
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= m_candidates.in(cell);
    return digits;
}

} // namespace sudoduel
