#include "core/learn/exercise.h"

#include "core/puzzle/random.h"
#include "core/sudoku/drill.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr std::uint64_t exampleSeed = 1;
/// With fewer empty cells, a position has too little to look through.
constexpr int fewestEmptyCells = 20;

void addAnswer(Exercise &exercise, Candidate answer)
{
    if (std::ranges::count(exercise.answers, answer) == 0)
        exercise.answers.push_back(answer);
}

void addSingle(Exercise &exercise, const Single &single)
{
    addAnswer(exercise, single.candidate);
    exercise.uses.push_back({single.candidate, single});
}

/// Adds the one place that is left for a digit in a unit, if there is just one.
void addHiddenSingle(Exercise &exercise, Digit digit, Unit unit)
{
    const CellSet places = exercise.candidates.of(digit, unit);
    if (places.size() != 1)
        return;
    const SingleKind kind = unit.kind() == UnitKind::Box ? SingleKind::HiddenInBox : SingleKind::HiddenInLine;
    addSingle(exercise, {{places.first(), digit}, kind, unit});
}

void addHiddenSingles(Exercise &exercise, UnitSet units)
{
    for (const Unit unit : units) {
        for (const Digit digit : DigitSet::all())
            addHiddenSingle(exercise, digit, unit);
    }
}

void askForAllowedDigit(Exercise &exercise, Cell cell)
{
    exercise.subject = {cell, *exercise.solution.at(cell)};
    for (const Digit digit : exercise.candidates.in(cell))
        addAnswer(exercise, {cell, digit});
}

/// Enters the cell's digit, and leaves it in the marks of its peers.
void askForStaleMark(Exercise &exercise, Cell cell)
{
    const Digit digit = *exercise.solution.at(cell);
    exercise.subject = {cell, digit};
    exercise.grid.set(cell, digit);
    for (const Digit mark : exercise.candidates.in(cell))
        exercise.candidates.eliminate(mark, {cell});
    for (const Cell peer : peersOf(cell) & exercise.candidates.of(digit))
        addAnswer(exercise, {peer, digit});
}

/// Rules out one of the cell's false candidates. The answers are those that it had a strong link to.
void askForStrongLink(Exercise &exercise, Cell cell, Random &random)
{
    const DigitSet wrong = exercise.candidates.in(cell)-DigitSet{*exercise.solution.at(cell)};
    if (wrong.empty())
        return;
    const Digit digit = random.pick(wrong);
    exercise.subject = {cell, digit};
    exercise.candidates.eliminate(digit, {cell});
    for (const Unit unit : unitsOf(cell))
        addHiddenSingle(exercise, digit, unit);
    if (const DigitSet left = exercise.candidates.in(cell); left.size() == 1)
        addSingle(exercise, {{cell, left.first()}, SingleKind::Naked, {}});
}

/// Poses the topic's question in a position whose easiest singles are given. If the position does not suit
/// it, there are no answers.
Exercise posed(Exercise exercise, std::span<const Single> easiest, Random &random)
{
    const bool isTheWayOn = topicOf(easiest.front().kind) == exercise.topic;
    const Cell anyCell = random.pick(exercise.grid.emptyCells());
    switch (*exercise.topic.basic()) {
    case Basic::Rules:
        askForAllowedDigit(exercise, anyCell);
        break;
    case Basic::LastCell:
        for (const Single &single : isTheWayOn ? easiest : std::span<const Single>())
            addSingle(exercise, single);
        break;
    case Basic::HiddenInBox:
        addHiddenSingles(exercise, isTheWayOn ? unitsOfKind(UnitKind::Box) : UnitSet());
        break;
    case Basic::HiddenInLine:
        addHiddenSingles(exercise, isTheWayOn ? UnitSet::all() - unitsOfKind(UnitKind::Box) : UnitSet());
        break;
    case Basic::NakedSingle:
        for (const Single &single : isTheWayOn ? easiest : std::span<const Single>())
            addSingle(exercise, single);
        exercise.subject = easiest.front().candidate;
        break;
    case Basic::PencilMarks:
        askForStaleMark(exercise, easiest.front().candidate.cell);
        break;
    case Basic::Links:
        askForStrongLink(exercise, anyCell, random);
        break;
    }
    return exercise;
}

/// Those of the easiest kind that there is.
std::vector<Single> easiestSinglesIn(const Candidates &candidates)
{
    std::vector<Single> singles = findSingles(candidates);
    if (!singles.empty()) {
        const SingleKind easiest = std::ranges::min(singles, {}, &Single::kind).kind;
        std::erase_if(singles, [easiest](const Single &single) { return single.kind != easiest; });
    }
    return singles;
}

/// Solves a new puzzle by its easiest singles, and takes one of the positions on the way that suit the topic.
std::optional<Exercise> tryBasicExercise(Basic basic, Random &random)
{
    const Grid clues = generatePuzzle({Grade::Easy, {}}, random.next()).value();
    Exercise position{basic, clues, clues, solve(clues).first, Candidates(clues)};
    std::vector<Exercise> suitable;
    while (position.grid.emptyCells().size() >= fewestEmptyCells) {
        const std::vector<Single> easiest = easiestSinglesIn(position.candidates);
        if (Exercise exercise = posed(position, easiest, random); !exercise.answers.empty())
            suitable.push_back(std::move(exercise));
        const Candidate next = random.pick(easiest).candidate;
        position.grid.set(next.cell, next.digit);
        position.candidates.place(next);
    }
    return suitable.empty() ? std::nullopt : std::optional(random.pick(suitable));
}

Exercise techniqueExercise(Technique technique, std::uint64_t seed)
{
    const Drill drill = drillFor(technique, seed);
    Exercise exercise{technique, drill.clues, drill.grid, drill.solution, drill.candidates};
    for (const Step &step : drill.steps) {
        const std::vector<Candidate> targets = step.targets();
        exercise.uses.push_back({.candidate = targets.front(), .step = step});
        for (const Candidate target : targets)
            addAnswer(exercise, target);
    }
    return exercise;
}

bool isFishInColumns(const Exercise &exercise)
{
    return exercise.topic.technique() && !exercise.uses.front().step->covers.empty()
           && exercise.uses.front().step->units.first().kind() == UnitKind::Column;
}

} // namespace

AnswerKind answerKindOf(Topic topic)
{
    return topic.technique() || topic == Basic::PencilMarks ? AnswerKind::StrikeCandidate
                                                            : AnswerKind::EnterDigit;
}

bool showsCandidates(Topic topic)
{
    return answerKindOf(topic) == AnswerKind::StrikeCandidate || topic == Basic::Links;
}

Nudge nudgeFor(const Exercise &exercise)
{
    if (exercise.subject)
        return {.units = unitsOf(exercise.subject->cell)};
    const CellHint &use = exercise.uses.front();
    if (use.single)
        return {.units = {use.single->unit}};
    for (const Unit unit : use.step->digits.size() > 1 ? use.step->units : UnitSet()) {
        if (use.step->cells.isSubsetOf(unit.cells()))
            return {.units = {unit}};
    }
    return {.digits = use.step->digits};
}

Exercise exerciseFor(Topic topic, std::uint64_t seed)
{
    if (const std::optional<Technique> technique = topic.technique())
        return techniqueExercise(*technique, seed);
    Random random(seed);
    std::optional<Exercise> exercise;
    while (!exercise)
        exercise = tryBasicExercise(*topic.basic(), random);
    return *exercise;
}

Exercise exampleFor(Topic topic)
{
    const Topic drawn = topic == Basic::Links ? Topic(Technique::Skyscraper) : topic;
    std::uint64_t seed = exampleSeed;
    Exercise example = exerciseFor(drawn, seed);
    // Lessons tell of fish whose base lines are rows.
    while (isFishInColumns(example))
        example = exerciseFor(drawn, ++seed);
    return example;
}

} // namespace sudoduel
