#include "core/aquarium/generator.h"

#include "core/aquarium/solver.h"
#include "core/aquarium/tanks.h"
#include "core/binary/deducer.h"
#include "core/binary/grading.h"
#include "core/binary/line_search.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Tanks with water in them.
struct Draft
{
    Aquarium puzzle;
    BitGrid water;
};

/// Small tanks leave more ways to make up a total, and so call for longer reasoning.
int tankCountFor(int side, Grade grade)
{
    const int tenthsPerLine = grade == Grade::Easy ? 15 : grade == Grade::Medium ? 18 : 21;
    return side * tenthsPerLine / 10 + (side - 10) / 2;
}

/// Fills the spot's tank to a random level, from empty to full.
void refill(Draft &draft, Spot spot, Random &random)
{
    std::vector<Spot> cells = spotsWithin(draft.puzzle.side);
    std::erase_if(cells, [&](Spot other) { return draft.puzzle.tanks[other] != draft.puzzle.tanks[spot]; });
    const int surface = random.between(cells.front().row(), cells.back().row() + 1);
    for (const Spot cell : cells) {
        const int change = (cell.row() >= surface ? 1 : 0) - (draft.water[cell] == Bit::One ? 1 : 0);
        for (std::uint8_t *total :
             {&draft.puzzle.totals[0][cell.row()], &draft.puzzle.totals[1][cell.column()]})
            *total = static_cast<std::uint8_t>(*total + change);
        draft.water[cell] = cell.row() >= surface ? Bit::One : Bit::Zero;
    }
}

Draft randomDraft(int side, Grade grade, Random &random)
{
    Draft draft{{side, randomTanks(side, tankCountFor(side, grade), random)}};
    for (const Spot spot : spotsWithin(side)) {
        if (!draft.water[spot])
            refill(draft, spot, random);
    }
    return draft;
}

/// A line that is all air or all water is given away.
int dullLinesIn(const Aquarium &puzzle)
{
    return static_cast<int>(std::ranges::count_if(
        linesWithin(puzzle.side), [&](Line line) { return puzzle.totalOf(line) % puzzle.side == 0; }));
}

struct Verdict
{
    /// The spots that easy steps cannot reach.
    std::vector<Spot> stuck;
    bool hasGrade = false;
};

/// The cheaper tests come first.
Verdict judge(const Draft &draft, Grade grade)
{
    Deducer deducer(draft.puzzle, draft.water);
    BitGrid board;
    Verdict verdict{deducer.fill(board, ceilingOf(PuzzleKind::Aquarium, Grade::Easy))};
    if (grade == Grade::Easy)
        verdict.hasGrade = verdict.stuck.empty();
    else
        verdict.hasGrade = !verdict.stuck.empty()
                           && searchLines(lineLogicOf(draft.puzzle), board, 2).count == 1
                           && deducer.fill(board, ceilingOf(PuzzleKind::Aquarium, grade)).empty()
                           && gradeOf(draft.puzzle) == grade;
    return verdict;
}

} // namespace

/// Changes the level of one tank at a time where easy steps stick, and keeps the changes that do no harm.
/// That leads to an easy puzzle, with harder ones on the way there and all around it.
std::optional<Aquarium> attemptAquarium(Generation &generation)
{
    const auto [kind, side, grade] = generation.request;
    const std::vector<Spot> spots = spotsWithin(side);
    Draft draft = randomDraft(side, grade, generation.random);
    std::vector<Spot> stuck = spots;
    for (int step = 0; step < 2 * side * side && !generation.stop.stop_requested(); ++step) {
        Draft changed = draft;
        refill(changed, generation.random.pick(stuck.empty() ? spots : stuck), generation.random);
        if (changed.water == draft.water || dullLinesIn(changed.puzzle) > dullLinesIn(draft.puzzle))
            continue;
        Verdict verdict = judge(changed, grade);
        if (verdict.hasGrade)
            return changed.puzzle;
        if (verdict.stuck.size() <= stuck.size()) {
            draft = changed;
            stuck = std::move(verdict.stuck);
            generation.report(1 - static_cast<double>(stuck.size()) / static_cast<double>(spots.size()));
        }
    }
    return std::nullopt;
}

} // namespace sudoduel
