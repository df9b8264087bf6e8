#include "app/desktop/practice/hints/step_diagram.h"

#include "app/desktop/practice/hints/step_form.h"

#include <algorithm>

namespace sudoduel {
namespace {

class Draft
{
public:
    Draft(const Candidates &candidates, std::optional<int> stage)
        : m_candidates(candidates)
        , m_stage(stage)
    {}

    StepDiagram of(const Step &step)
    {
        draw(step);
        if (!m_stage || step.chain.empty() || *m_stage >= stageOfLink(step.chain.size() - 1))
            m_diagram.struck = step.targets();
        return m_diagram;
    }

    StepDiagram of(const std::vector<Reason> &argument, Candidate target)
    {
        // Only the case that the walk is in, since another case may say the opposite.
        std::vector<std::pair<Reason, int>> standing;
        int stage = -1;
        for (const Reason &reason : argument) {
            stage += beginsStage(reason) ? 1 : 0;
            if (m_stage && stage > *m_stage)
                break;
            if (reason.kind == deduction::Inference::Kind::Suppose)
                std::erase_if(standing, [&](const auto &each) { return each.first.depth >= reason.depth; });
            standing.emplace_back(reason, stage);
        }
        for (const auto &[reason, itsStage] : standing)
            drawReason(reason, itsStage == m_stage);
        if (!m_stage || stage <= *m_stage)
            m_diagram.struck = {target};
        return m_diagram;
    }

private:
    void draw(const Step &step)
    {
        using enum StepForm;
        switch (formOf(step.technique)) {
        case Intersection:
        case NakedSubset:
        case HiddenSubset:
            return mark(step.cells, step.digits, StepBadge::Disc);
        case Fish:
            return drawFish(step);
        case XyzWing:
            return drawXyzWing(step);
        case Colouring:
            return drawColouring(step);
        case UniqueRectangle:
        case HiddenRectangle:
            return drawRectangle(step);
        case BugPlusOne:
            return mark(step.parts[0], {step.keys.front()}, StepBadge::Diamond);
        case SueDeCoq:
            return drawSets(step, {StepBadge::Disc, StepBadge::Ring, StepBadge::Square});
        case AlsXz:
        case AlsXyWing:
            return drawAlmostLockedSets(step);
        case RemotePair:
        case Chain:
            return drawChain(step.chain);
        }
    }

    void drawFish(const Step &step)
    {
        mark(step.cells, step.digits, StepBadge::Disc);
        mark(step.parts[0], step.digits, StepBadge::Diamond);
        // The smallest fish is a rectangle, which is how people know it.
        for (const Unit line : step.technique == Technique::XWing ? step.units | step.covers : UnitSet()) {
            const CellSet corners = step.cells & line.cells();
            const Digit digit = step.digits.first();
            if (corners.size() == 2)
                m_diagram.links.push_back(
                    {{digit, {corners.first()}}, {digit, corners.withoutFirst()}, step.units.contains(line)});
        }
    }

    void drawXyzWing(const Step &step)
    {
        mark(step.parts[0], step.digits, StepBadge::Square);
        mark(step.parts[1], step.digits, StepBadge::Disc);
        for (const Cell pincer : step.parts[1]) {
            const Cell other = (step.parts[1] - CellSet{pincer}).first();
            const Digit own = (m_candidates.in(pincer)-m_candidates.in(other)).first();
            joinWeakly(own, step.parts[0], {pincer});
        }
    }

    void drawColouring(const Step &step)
    {
        for (std::size_t colour = 0; colour < step.parts.size(); ++colour)
            mark(step.parts[colour], step.digits, static_cast<StepBadge>(colour));
        const Digit digit = step.digits.first();
        joinOnlyPlaces(digit, UnitSet::all(), step.parts[0] | step.parts[1]);
        joinOnlyPlaces(digit, UnitSet::all(), step.parts[2] | step.parts[3]);
        for (const Cell cell : step.parts[0]) {
            if (const CellSet seen = peersOf(cell) & step.parts[2]; !seen.empty())
                return joinWeakly(digit, {cell}, {seen.first()});
        }
    }

    void drawRectangle(const Step &step)
    {
        mark(step.cells, step.digits, StepBadge::Disc);
        if (!step.keys.empty())
            return joinOnlyPlaces(step.keys.front(), step.units, step.cells);
        mark(step.parts[0], DigitSet::all() - step.digits, StepBadge::Diamond);
        mark(step.parts[1], DigitSet::all(), StepBadge::Square);
    }

    void drawSets(const Step &step, const std::array<StepBadge, 3> &badges)
    {
        for (std::size_t set = 0; set < badges.size() && !step.parts[set].empty(); ++set) {
            mark(step.parts[set], DigitSet::all(), badges[set]);
            m_diagram.groups.push_back({step.parts[set], badges[set]});
        }
    }

    void drawAlmostLockedSets(const Step &step)
    {
        drawSets(step, {StepBadge::Disc, StepBadge::Square, StepBadge::Ring});
        const bool hasMiddle = !step.parts[2].empty();
        for (std::size_t key = 0; key < step.keys.size(); ++key)
            joinWeakly(step.keys[key], step.parts[hasMiddle ? key : 0], step.parts[hasMiddle ? 2 : 1]);
    }

    void drawChain(const std::vector<ChainLink> &chain)
    {
        for (std::size_t index = 0; index < chain.size(); ++index) {
            const ChainLink &link = chain[index];
            if (m_stage && stageOfLink(index) > *m_stage)
                return;
            if (link.isStrong) {
                markNode(link.from, StepBadge::Ring);
                markNode(link.to, StepBadge::Disc);
            }
            m_diagram.links.push_back({link.from, link.to, link.isStrong, stageOfLink(index) == m_stage});
        }
    }

    void drawReason(const Reason &reason, bool isCurrent)
    {
        using enum deduction::Inference::Kind;
        const auto [cell, digit] = reason.candidate;
        if (reason.kind != Contradiction)
            mark({cell}, {digit},
                 reason.kind == Suppose ? StepBadge::Diamond
                                        : (reason.kind == IsTrue ? StepBadge::Disc : StepBadge::Ring));
        if (!reason.by)
            return;
        const CellSet places = reason.by->cells() & m_candidates.of(digit);
        for (const Cell place : reason.by->unit ? places : CellSet()) {
            if (!m_diagram.badgeOf({place, digit}))
                mark({place}, {digit}, StepBadge::Ring);
        }
        // A line between two of three places would claim too much.
        if (places.size() == 2)
            m_diagram.links.push_back({{digit, {places.first()}},
                                       {digit, places.withoutFirst()},
                                       reason.by->unit.has_value(),
                                       isCurrent});
    }

    void mark(CellSet cells, DigitSet digits, StepBadge badge)
    {
        for (const Cell cell : cells) {
            for (const Digit digit : m_candidates.in(cell)&digits)
                m_diagram.badges[cell][digit.index()] = badge;
        }
    }

    void markNode(const ChainNode &node, StepBadge badge)
    {
        mark(node.cells, {node.digit}, badge);
        if (node.cells.size() > 1)
            m_diagram.groups.push_back({node.cells, badge});
    }

    void joinWeakly(Digit digit, CellSet one, CellSet other)
    {
        const CellSet places = m_candidates.of(digit);
        m_diagram.links.push_back({{digit, one & places}, {digit, other & places}});
    }

    /// Wherever one of the units has just two places for the digit, both among the cells.
    void joinOnlyPlaces(Digit digit, UnitSet units, CellSet cells)
    {
        std::vector<CellSet> joined;
        for (const Unit unit : units) {
            const CellSet places = m_candidates.of(digit, unit);
            if (places.size() != 2 || !places.isSubsetOf(cells) || std::ranges::count(joined, places) > 0)
                continue;
            joined.push_back(places);
            m_diagram.links.push_back({{digit, {places.first()}}, {digit, places.withoutFirst()}, true});
        }
    }

    const Candidates &m_candidates;
    const std::optional<int> m_stage;
    StepDiagram m_diagram;
};

} // namespace

CellSet StepDiagram::cells() const
{
    CellSet marked;
    for (const Cell cell : CellSet::all()) {
        if (std::ranges::any_of(badges[cell], &std::optional<StepBadge>::has_value))
            marked.insert(cell);
    }
    return marked;
}

StepDiagram diagramOf(const CellHint &hint, const Candidates &candidates, std::optional<int> stage)
{
    Draft draft(candidates, stage);
    return hint.step ? draft.of(*hint.step) : draft.of(hint.argument, hint.candidate);
}

} // namespace sudoduel
