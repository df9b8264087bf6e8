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
    if (grade == Grade::Easy)
        return 2 * side;
    return grade == Grade::Medium ? 5 * side / 2 + 2 : 3 * side + 1;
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

/// Where the draft must change to be a puzzle at all: a line that is all air or all water, and so is given
/// away, or the spots where another solution differs. Nothing if it is a puzzle.
std::optional<std::vector<Spot>> flawIn(const Draft &draft, Random &random)
{
    const int side = draft.puzzle.side;
    for (const Line line : linesWithin(side)) {
        if (draft.puzzle.totalOf(line) % side == 0)
            return std::vector{line.spot(random.below(side))};
    }
    const BinarySolutions solutions = searchLines(lineLogicOf(draft.puzzle), {}, 2, random.next());
    if (solutions.count == 1)
        return std::nullopt;
    // None, if the draft's own water happened to be found first.
    std::vector<Spot> spots = spotsWithin(side);
    std::erase_if(spots, [&](Spot spot) { return solutions.first[spot] == draft.water[spot]; });
    return spots;
}

/// Changes levels until the draft has no flaw; false if that takes too long.
bool mend(Draft &draft, Generation &generation)
{
    for (int step = 0; step < 10 * draft.puzzle.side && !generation.stop.stop_requested(); ++step) {
        const std::optional<std::vector<Spot>> flaw = flawIn(draft, generation.random);
        if (!flaw)
            return true;
        if (!flaw->empty())
            refill(draft, generation.random.pick(*flaw), generation.random);
    }
    return false;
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
    const auto isSolvedAt = [&](Grade level) {
        return deducer.fill(board, ceilingOf(PuzzleKind::Aquarium, level)).empty();
    };
    Verdict verdict{deducer.fill(board, ceilingOf(PuzzleKind::Aquarium, Grade::Easy))};
    if (grade == Grade::Easy || verdict.stuck.empty())
        verdict.hasGrade = grade == Grade::Easy && verdict.stuck.empty();
    else if (grade == Grade::Medium || !isSolvedAt(Grade::Medium))
        verdict.hasGrade = isSolvedAt(grade) && gradeOf(draft.puzzle) == grade;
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
    if (!mend(draft, generation))
        return std::nullopt;
    generation.report(0.1);
    std::vector<Spot> stuck = spots;
    for (int step = 0; step < 2 * side * side && !generation.stop.stop_requested(); ++step) {
        Draft changed = draft;
        refill(changed, generation.random.pick(stuck.empty() ? spots : stuck), generation.random);
        if (changed.water == draft.water || flawIn(changed, generation.random))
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
