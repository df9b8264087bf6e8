#include "core/people/outlook.h"

#include "core/people/lone_places.h"

#include <algorithm>

namespace sudoduel {
Outlook::Outlook(const Grid &position, const Habits &habits)
    : m_habits(habits)
    , m_candidates(position)
{
    for (const Unit unit : UnitSet::all())
        m_emptyCells[unit.index()] = (m_candidates.openCells() & unit.cells()).size();
    look();
}

std::vector<Opening> Outlook::openingsInBoxes() const
{
    std::vector<Opening> inBoxes = m_openings;
    std::erase_if(inBoxes, [this](const Opening &opening) {
        return !m_sightings[opening.candidate.digit.index()].inBox.contains(opening.candidate.cell);
    });
    return inBoxes;
}

void Outlook::place(Candidate candidate)
{
    m_candidates.place(candidate);
    for (const Unit unit : unitsOf(candidate.cell))
        --m_emptyCells[unit.index()];
    look();
}

Outlook::Sightings Outlook::sightingsAmong(CellSet places)
{
    const CellSet inBox = aloneInBoxes(places);
    return {places, inBox, aloneInBoxes(places - pointedAt(places)) - inBox, aloneInRows(places),
            aloneInColumns(places)};
}

void Outlook::look()
{
    CellSet possible;
    CellSet ambiguous;
    CellSet sighted;
    PerCell<Digit> digits;
    for (const Digit digit : DigitSet::all()) {
        Sightings &sightings = m_sightings[digit.index()];
        const CellSet places = m_candidates.of(digit);
        if (places != sightings.places)
            sightings = sightingsAmong(places);
        ambiguous |= possible & places;
        possible |= places;
        const CellSet cells = sightings.inBox | sightings.pointed | sightings.inRow | sightings.inColumn;
        sighted |= cells;
        for (const Cell cell : cells)
            digits[cell] = digit;
    }
    m_openings.clear();
    for (const Cell cell : sighted | (possible - ambiguous)) {
        const Digit digit = sighted.contains(cell) ? digits[cell] : m_candidates.in(cell).first();
        m_openings.push_back({{cell, digit}, easeOf(cell, m_sightings[digit.index()])});
    }
}

Ease Outlook::easeOf(Cell cell, const Sightings &sightings) const
{
    const auto emptyIn = [&](UnitKind kind) { return m_emptyCells[unitOf(cell, kind).index()]; };
    const int inRow = emptyIn(UnitKind::Row);
    const int inColumn = emptyIn(UnitKind::Column);
    Ease ease = 0;
    if (sightings.inBox.contains(cell))
        ease += easeInBox;
    if (sightings.pointed.contains(cell))
        ease += m_habits.pointed;
    if (sightings.inRow.contains(cell))
        ease += m_habits.inLine / inRow;
    if (sightings.inColumn.contains(cell))
        ease += m_habits.inLine / inColumn;
    if (m_candidates.in(cell).size() == 1)
        ease += m_habits.naked / std::min({inRow, inColumn, emptyIn(UnitKind::Box)});
    return ease;
}

bool scanningBoxesSuffices(const Grid &puzzle)
{
    Candidates candidates(puzzle);
    for (CellSet before; candidates.openCells() != before;) {
        before = candidates.openCells();
        for (const Digit digit : DigitSet::all()) {
            for (const Cell cell : aloneInBoxes(candidates.of(digit)))
                candidates.place({cell, digit});
        }
    }
    return candidates.openCells().empty();
}

Ease totalEase(std::span<const Opening> openings)
{
    Ease total = 0;
    for (const Opening &opening : openings)
        total += opening.ease;
    return total;
}

Opening pickOpening(std::span<const Opening> openings, Random &random)
{
    Ease left = random.below(totalEase(openings));
    return *std::ranges::find_if(openings,
                                 [&left](const Opening &opening) { return (left -= opening.ease) < 0; });
}

} // namespace sudoduel
