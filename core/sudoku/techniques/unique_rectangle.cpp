#include "core/sudoku/techniques/finders.h"

// Four open cells in two rows, two columns and two boxes cannot end up holding only two digits: the
// digits could be swapped, and the puzzle would have two solutions.

namespace sudoduel {
namespace {

class Rectangle
{
public:
    Rectangle(const Candidates &candidates, CellSet corners, DigitSet pair, Steps &steps)
        : m_candidates(candidates)
        , m_blank{Technique::UniqueRectangle, corners, pair, {}}
        , m_steps(steps)
    {
        for (const Cell corner : corners) {
            if (const DigitSet extras = candidates.in(corner)-pair; !extras.empty()) {
                m_roof.insert(corner);
                m_extras |= extras;
            }
        }
    }

    void addSteps()
    {
        if (m_roof.size() == 1) {
            Step step = blank(RectangleEscape::OneCorner);
            for (const Digit digit : m_blank.digits)
                step.ruleOut(m_candidates, digit, m_roof);
            keepIfUseful(m_steps, step);
            return;
        }
        if (m_extras.size() == 1)
            add(blank(RectangleEscape::OneExtraDigit), m_extras.first(), commonPeersOf(m_roof));
        if (m_roof.size() != 2)
            return;
        const UnitSet shared = unitsOf(m_roof.first()) & unitsOf(m_roof.withoutFirst().first());
        for (const Unit unit : shared) {
            addConfinedDigit(unit);
            addSubsets(m_extras, {}, (unit.cells() & m_candidates.openCells()) - m_roof, unit);
        }
        if (shared.empty())
            addDiagonal();
    }

private:
    Step blank(RectangleEscape escape, UnitSet units = {}, std::optional<Digit> confined = {}) const
    {
        Step step = m_blank;
        step.escape = escape;
        step.parts = {m_roof};
        step.units = units;
        if (confined)
            step.keys = {*confined};
        return step;
    }

    void add(Step step, Digit digit, CellSet targets)
    {
        step.ruleOut(m_candidates, digit, targets);
        keepIfUseful(m_steps, step);
    }

    /// A digit with no place left in the unit is already there.
    bool mustGoIn(CellSet cells, Digit digit, Unit unit) const
    {
        const CellSet places = m_candidates.of(digit, unit);
        return !places.empty() && places.isSubsetOf(cells);
    }

    /// One of the pair must go in the roof, so the other may not.
    void addConfinedDigit(Unit unit)
    {
        for (const Digit digit : m_blank.digits) {
            if (mustGoIn(m_roof, digit, unit))
                add(blank(RectangleEscape::ConfinedDigit, {unit}, digit),
                    (m_blank.digits - DigitSet{digit}).first(), m_roof);
        }
    }

    /// The roof's extra digits act as one cell, which may form a naked subset with `partners`.
    void addSubsets(DigitSet digits, CellSet partners, CellSet choices, Unit unit)
    {
        if (digits.size() > 5 || !(digits & m_blank.digits).empty())
            return;
        if (!partners.empty() && digits.size() == partners.size() + 1) {
            Step step = blank(RectangleEscape::Subset, {unit});
            step.parts[1] = partners;
            for (const Digit digit : digits)
                step.ruleOut(m_candidates, digit, commonPeersOf(partners | m_roof));
            keepIfUseful(m_steps, step);
        }
        for (; !choices.empty(); choices = choices.withoutFirst()) {
            const Cell next = choices.first();
            addSubsets(digits | m_candidates.in(next), partners | CellSet{next}, choices.withoutFirst(),
                       unit);
        }
    }

    /// A digit confined to the corners in both rows or both columns would fill the whole diagonal.
    void addDiagonal()
    {
        for (const Digit digit : m_blank.digits) {
            for (const UnitKind kind : {UnitKind::Row, UnitKind::Column}) {
                const Unit one = unitOf(m_roof.first(), kind);
                const Unit other = unitOf(m_roof.withoutFirst().first(), kind);
                if (mustGoIn(m_blank.cells, digit, one) && mustGoIn(m_blank.cells, digit, other))
                    add(blank(RectangleEscape::Diagonal, {one, other}, digit), digit, m_roof);
            }
        }
    }

    const Candidates &m_candidates;
    const Step m_blank;
    Steps &m_steps;
    /// The corners that have candidates besides the pair.
    CellSet m_roof;
    DigitSet m_extras;
};

} // namespace

Steps findUniqueRectangles(const Candidates &candidates)
{
    Steps steps;
    forEachRectangle(candidates, [&](Cell corner, Cell, CellSet corners) {
        Rectangle(candidates, corners, candidates.in(corner), steps).addSteps();
    });
    return steps;
}

} // namespace sudoduel
