#include "app/desktop/practice/hints/step_wording.h"

namespace sudoduel {
namespace {

/// A cell of each set, which see each other.
std::optional<CellSet> twoThatMeet(CellSet one, CellSet other)
{
    for (const Cell cell : one) {
        if (const CellSet seen = peersOf(cell) & other; !seen.empty())
            return CellSet{cell, seen.first()};
    }
    return std::nullopt;
}

} // namespace

void StepWording::tellColouring()
{
    const auto &colours = m_step.parts;
    const QString digit = allOf(m_step.digits);
    say(tr("A solid line joins the only two places for %1 in a row, column or box, so exactly one of its "
           "ends is %1.")
            .arg(digit));
    say(tr("So either every disc is %1 (%2), or every ring is (%3).")
            .arg(digit, allOf(colours[0]), allOf(colours[1])));
    if (!colours[2].empty())
        say(tr("Likewise, either every square is %1 (%2), or every diamond is (%3).")
                .arg(digit, allOf(colours[2]), allOf(colours[3])));

    for (std::size_t colour = 0; colour < colours.size(); ++colour)
        concludeFalseColour(colour);
    concludeBetween(colours[0], colours[1]);
    if (const std::optional<CellSet> bridge = twoThatMeet(colours[0], colours[2]);
        bridge && !m_unnamed[m_step.digits.first().index()].empty()) {
        say(tr("%1 see each other, so the discs and the squares are not both %2. Then the rings are, or the "
               "diamonds.")
                .arg(allOf(*bridge), digit));
        concludeBetween(colours[1], colours[3]);
    }
}

/// Says nothing unless the whole colour goes, because it sees itself or both colours of the other cluster.
void StepWording::concludeFalseColour(std::size_t colour)
{
    const Digit digit = m_step.digits.first();
    const CellSet cells = m_step.parts[colour];
    if (cells.empty() || !cells.isSubsetOf(m_unnamed[digit.index()]))
        return;
    const std::size_t otherCluster = colour < 2 ? 2 : 0;
    const std::optional<CellSet> own = twoThatMeet(cells, cells);
    const std::optional<CellSet> first = twoThatMeet(cells, m_step.parts[otherCluster]);
    const std::optional<CellSet> second = twoThatMeet(cells, m_step.parts[otherCluster + 1]);
    if (own)
        say(tr("%1 are marked alike, but see each other, so they are not both %2.")
                .arg(allOf(*own), text(digit)));
    else if (first && second)
        say(tr("%1 sees %2, and %3 sees %4. One of %2 and %4 is %5.")
                .arg(allOf(*first & cells), allOf(*first - cells), allOf(*second & cells),
                     allOf(*second - cells), text(digit)));
    else
        return;
    conclude(tr("Cells that are marked alike stand or fall together, which rules out %1 in %2.")
                 .arg(text(digit), allOf(takeTargets(digit, cells))));
}

/// For two colours of which one is true.
void StepWording::concludeBetween(CellSet one, CellSet other)
{
    const Digit digit = m_step.digits.first();
    for (const Cell target : m_step.eliminations[digit.index()]) {
        const CellSet seen = peersOf(target);
        if (seen.intersects(one) && seen.intersects(other) && !takeTargets(digit, {target}).empty())
            conclude(tr("%1 sees %2 and %3. One of those is %4, so %1 is not.")
                         .arg(text(target), text((seen & one).first()), text((seen & other).first()),
                              text(digit)));
    }
}

} // namespace sudoduel
