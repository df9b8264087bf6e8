#pragma once

#include "core/people/habits.h"
#include "core/puzzle/random.h"
#include "core/sudoku/candidates.h"

#include <span>
#include <vector>

namespace sudoduel {

/// A cell whose digit can be seen without jottings.
struct Opening
{
    Candidate candidate;
    Ease ease = 0;
};

/// A position as a person sees it. Its digits must all be right.
class Outlook
{
public:
    explicit Outlook(const Grid &position, const Habits &habits = {});

    /// In reading order. Empty if the grid is full, or the next step is harder than a single.
    const std::vector<Opening> &openings() const { return m_openings; }
    /// Those of them that are their digit's one place in a box.
    std::vector<Opening> openingsInBoxes() const;
    const Candidates &candidates() const { return m_candidates; }

    /// Much quicker than looking at the new position afresh.
    void place(Candidate candidate);

private:
    /// Where one digit has only one place.
    struct Sightings
    {
        /// The places that the others were worked out from.
        CellSet places;
        CellSet inBox;
        CellSet pointed;
        CellSet inRow;
        CellSet inColumn;
    };

    static Sightings sightingsAmong(CellSet places);
    void look();
    Ease easeOf(Cell cell, const Sightings &sightings) const;

    Habits m_habits;
    Candidates m_candidates;
    std::array<Sightings, Digit::count> m_sightings{};
    std::array<int, Unit::count> m_emptyCells{};
    std::vector<Opening> m_openings;
};

/// Whether the first thing that anyone learns, to look for a digit's one place in a box, fills the grid.
bool scanningBoxesSuffices(const Grid &puzzle);

Ease totalEase(std::span<const Opening> openings);

/// The one that a person comes upon first: the easier, the likelier. There must be one. Makes one draw.
Opening pickOpening(std::span<const Opening> openings, Random &random);

} // namespace sudoduel
