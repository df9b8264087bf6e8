#pragma once

#include "core/deduction/proof.h"
#include "core/sudoku/model.h"
#include "core/sudoku/singles.h"

#include <functional>
#include <stop_token>

namespace sudoduel {

/// What a player has before them.
struct Position
{
    /// Clues and entries.
    Grid grid;
    Grid solution;
    /// Centre marks. They are evidence of what the player has worked out, never fact.
    PerCell<DigitSet> marks;
    /// Candidates that a hint has ruled out before.
    PerCell<DigitSet> proved;
    /// Whether a hint may rely on there being one solution.
    bool allowsUniqueness = true;
};

/// The empty cells whose marks leave out their answer, although no digit on the grid rules it out.
CellSet marksLackingAnswer(const Position &position);

/// A line of an argument, in a Sudoku's terms.
struct Reason
{
    deduction::Inference::Kind kind = deduction::Inference::Kind::Suppose;
    Candidate candidate;
    std::optional<SudokuRule> by;
    int depth = 0;
};

/// The easiest thing to be found out about one cell.
struct CellHint
{
    /// What to place if there is a `single`, and otherwise what to rule out.
    Candidate candidate;
    std::optional<Single> single;
    /// 0 for the easiest cells, 1 for the next.
    int bin = 0;
    /// The minimal proof; its size is the cost.
    std::vector<SudokuRule> proof;
    /// For an elimination that is an instance of a named technique.
    std::optional<Step> step;
    /// For an elimination.
    std::vector<Reason> argument;

    int cost() const { return static_cast<int>(proof.size()); }
    UnitSet unitsInProof() const;
    /// The technique's name for JSON output; empty if it has none.
    std::string_view techniqueId() const;
};

struct HintGrid
{
    /// If there are any, there is no sound next step, and no cell has a hint.
    CellSet wrong;
    /// What the hints take to be possible: the grid's candidates, less the credited eliminations.
    Candidates candidates{Grid()};
    /// Bin 0, then bin 1, each in reading order. Every other empty cell is in bin 2.
    std::vector<CellHint> cells;

    const CellHint *find(Cell cell) const;
};

/// Where marks leave a candidate out, that is credited only if it has a proof of at most this cost,
/// or if a hint has proved it.
constexpr int creditedCost = 5;

/// `onFirstShade` may be given bin 0 early. A search that is stopped gives no cells.
HintGrid findHints(const Position &position, const std::stop_token &stop = {},
                   const std::function<void(const HintGrid &)> &onFirstShade = {});

/// The easiest next digit, after the eliminations that it needs.
struct NextDigit
{
    std::vector<CellHint> eliminations;
    CellHint fill;
};

/// Nothing if the grid is full, has a wrong entry, or the search was stopped.
std::optional<NextDigit> findNextDigit(const Position &position, const std::stop_token &stop = {});

/// The cheapest elimination where there is no single.
std::optional<deduction::Deduction> findCheapest(const SudokuModel &model, const std::stop_token &stop = {});

} // namespace sudoduel
