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
            Step step = m_blank;
            for (const Digit digit : m_blank.digits)
                step.ruleOut(m_candidates, digit, m_roof);
            keepIfUseful(m_steps, step);
            return;
        }
        if (m_extras.size() == 1)
            add(m_extras.first(), commonPeersOf(m_roof));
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
    void add(Digit digit, CellSet targets)
    {
        Step step = m_blank;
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
                add((m_blank.digits - DigitSet{digit}).first(), m_roof);
        }
    }

    /// The roof's extra digits act as one cell, which may form a naked subset with `partners`.
    void addSubsets(DigitSet digits, CellSet partners, CellSet choices, Unit unit)
    {
        if (digits.size() > 5 || !(digits & m_blank.digits).empty())
            return;
        if (!partners.empty() && digits.size() == partners.size() + 1) {
            Step step = m_blank;
            step.units = {unit};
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
                if (mustGoIn(m_blank.cells, digit, unitOf(m_roof.first(), kind))
                    && mustGoIn(m_blank.cells, digit, unitOf(m_roof.withoutFirst().first(), kind)))
                    add(digit, m_roof);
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
    for (const Cell corner : candidates.cellsWith(2)) {
        const DigitSet pair = candidates.in(corner);
        // A corner that has already lost one of the pair would complete the pattern all the same.
        CellSet holders;
        for (const Digit digit : pair)
            holders |= candidates.of(digit);
        for (const Cell opposite : holders - peersOf(corner)) {
            const CellSet corners{
                corner, opposite, {corner.row(), opposite.column()}, {opposite.row(), corner.column()}};
            const bool inTwoBoxes =
                corner.row() / 3 == opposite.row() / 3 || corner.column() / 3 == opposite.column() / 3;
            if (inTwoBoxes && corners.isSubsetOf(holders))
                Rectangle(candidates, corners, pair, steps).addSteps();
        }
    }
    return steps;
}

} // namespace sudoduel
