#include "core/binary/slips.h"

#include "core/binary/line_search.h"

#include <algorithm>
#include <utility>

namespace sudoduel {
namespace {

/// About what it takes to set a search up.
constexpr Budget::Steps stepsPerGuess = 10'000;
/// Enough to fill a board that offers no resistance.
constexpr Budget::Steps firstPatience = 120'000;

std::vector<Spot> neighboursOf(Spot spot, int side)
{
    std::vector<Spot> neighbours;
    for (const auto &[down, right] : {std::pair{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
        const int row = spot.row() + down;
        const int column = spot.column() + right;
        if (std::min(row, column) >= 0 && std::max(row, column) < side)
            neighbours.emplace_back(row, column);
    }
    return neighbours;
}

std::vector<Slip> possibleSlipsIn(const Binairo &puzzle)
{
    std::vector<Slip> slips;
    for (const Spot spot : spotsWithin(puzzle.side)) {
        if (!puzzle.clues[spot])
            continue;
        slips.insert(slips.end(), {{Slip::Kind::WrongClue, spot}, {Slip::Kind::StrayClue, spot}});
        for (const Spot other : neighboursOf(spot, puzzle.side)) {
            if (other.row() == spot.row() && !puzzle.clues[other])
                slips.push_back({Slip::Kind::ShiftedClue, spot, other});
        }
    }
    return slips;
}

std::vector<Slip> possibleSlipsIn(const Aquarium &puzzle)
{
    std::vector<Slip> slips;
    for (const Line line : linesWithin(puzzle.side)) {
        if (line.number + 1 < puzzle.side
            && puzzle.totalOf(line) != puzzle.totalOf({line.kind, line.number + 1}))
            slips.push_back({.kind = Slip::Kind::SwappedTotals, .line = line});
    }
    for (const Spot spot : spotsWithin(puzzle.side)) {
        std::vector tried{puzzle.tanks[spot]};
        for (const Spot other : neighboursOf(spot, puzzle.side)) {
            if (std::ranges::count(tried, puzzle.tanks[other]) > 0)
                continue;
            tried.push_back(puzzle.tanks[other]);
            slips.push_back({Slip::Kind::WrongTank, spot, other});
        }
    }
    return slips;
}

std::vector<Slip> possibleSlipsInTwoTotals(int side)
{
    std::vector<Slip> slips;
    const std::vector<Line> lines = linesWithin(side);
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        for (auto other = line + 1; other != lines.end(); ++other) {
            for (const int change : {1, -1})
                slips.push_back(
                    {.kind = Slip::Kind::TwoTotals, .line = *line, .otherLine = *other, .change = change});
        }
    }
    return slips;
}

std::optional<BinaryPuzzle> undone(Binairo puzzle, const Slip &slip)
{
    const Bit value = *std::exchange(puzzle.clues[slip.spot], std::nullopt);
    if (slip.kind == Slip::Kind::WrongClue)
        puzzle.clues[slip.spot] = opposite(value);
    else if (slip.kind == Slip::Kind::ShiftedClue)
        puzzle.clues[slip.other] = value;
    return puzzle;
}

bool isInOnePiece(const Aquarium &puzzle, int tank)
{
    std::vector<Spot> cells = spotsWithin(puzzle.side);
    std::erase_if(cells, [&](Spot spot) { return puzzle.tanks[spot] != tank; });
    std::vector<Spot> reached(cells.begin(), cells.begin() + (cells.empty() ? 0 : 1));
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Spot other : neighboursOf(reached[next], puzzle.side)) {
            if (puzzle.tanks[other] == tank && std::ranges::count(reached, other) == 0)
                reached.push_back(other);
        }
    }
    return reached.size() == cells.size();
}

/// Nothing if that would cut a tank in two.
std::optional<BinaryPuzzle> undone(Aquarium puzzle, const Slip &slip)
{
    if (slip.kind == Slip::Kind::SwappedTotals) {
        auto &totals = puzzle.totals[indexOf(slip.line.kind)];
        std::swap(totals[slip.line.number], totals[slip.line.number + 1]);
        return puzzle;
    }
    if (slip.kind == Slip::Kind::TwoTotals) {
        for (const auto &[line, change] :
             {std::pair{slip.line, slip.change}, {slip.otherLine, slip.otherChange()}})
            puzzle.totals[indexOf(line.kind)][line.number] =
                static_cast<std::uint8_t>(puzzle.totalOf(line) + change);
        return puzzle;
    }
    const int left = std::exchange(puzzle.tanks[slip.spot], puzzle.tanks[slip.other]);
    return isInOnePiece(puzzle, left) ? std::optional<BinaryPuzzle>(puzzle) : std::nullopt;
}

struct Findings
{
    std::vector<Slip> leavingOne;
    std::vector<Slip> leavingSeveral;
};

void tryUndoing(Budget &budget, const BinaryPuzzle &puzzle, std::vector<Slip> open, Findings &findings)
{
    // Most guesses are settled at once, so patience grows in rounds and the hard ones cannot starve them.
    for (Budget::Steps patience = firstPatience; !open.empty() && !budget.isSpent(); patience *= 4) {
        std::erase_if(open, [&](const Slip &slip) {
            const auto mended = std::visit([&slip](const auto &each) { return undone(each, slip); }, puzzle);
            if (!mended || !budget.spend(stepsPerGuess))
                return true;
            Budget part = budget.part(patience);
            const BinarySolutions solutions = solveWithin(part, *mended);
            if (solutions.count > 0 && !solutions.gaveUp)
                (solutions.count == 1 ? findings.leavingOne : findings.leavingSeveral).push_back(slip);
            return !solutions.gaveUp;
        });
    }
}

Findings tryUndoingSingleSlips(Budget &budget, const BinaryPuzzle &puzzle)
{
    Findings findings;
    tryUndoing(budget, puzzle, std::visit([](const auto &each) { return possibleSlipsIn(each); }, puzzle),
               findings);
    return findings;
}

std::vector<Slip> likeliestFirst(std::vector<Slip> slips)
{
    std::ranges::stable_sort(slips, {}, &Slip::kind);
    return slips;
}

} // namespace

std::vector<Slip> findSlips(Budget &budget, const BinaryPuzzle &puzzle)
{
    Budget first = budget.part(budget.left() / 2);
    Findings findings = tryUndoingSingleSlips(first, puzzle);
    if (findings.leavingOne.empty() && kindOf(puzzle) == PuzzleKind::Aquarium)
        tryUndoing(budget, puzzle, possibleSlipsInTwoTotals(sideOf(puzzle)), findings);
    return likeliestFirst(findings.leavingOne.empty() ? findings.leavingSeveral : findings.leavingOne);
}

std::vector<Slip> findSlipsLeavingOne(Budget &budget, const BinaryPuzzle &puzzle)
{
    return likeliestFirst(tryUndoingSingleSlips(budget, puzzle).leavingOne);
}

std::vector<Line> impossibleLinesOf(const BinaryPuzzle &puzzle)
{
    const LineLogic logic = lineLogicOf(puzzle);
    const LineBoard board(logic.side, cluesOf(puzzle));
    std::vector<Line> lines = linesWithin(logic.side);
    std::erase_if(lines, [&](Line line) { return logic.narrowed(board, line).has_value(); });
    return lines;
}

} // namespace sudoduel
