#include "core/learn/drill_answer.h"

#include <algorithm>

namespace sudoduel {
namespace {

DrillAnswer rightAnswer(const Exercise &exercise, Candidate move)
{
    DrillAnswer answer{DrillAnswer::Kind::Right, move};
    const auto use = std::ranges::find_if(exercise.uses, [move](const CellHint &hint) {
        return hint.step ? hint.step->rulesOut(move) : hint.candidate == move;
    });
    if (use != exercise.uses.end()) {
        answer.use = *use;
        answer.use->candidate = move;
    }
    return answer;
}

DrillAnswer wrongEntry(const Exercise &exercise, Candidate move)
{
    using enum DrillAnswer::Kind;
    if (exercise.topic == Basic::Rules && move.cell != exercise.subject->cell)
        return {OtherCell, move};
    for (const Cell peer : peersOf(move.cell)) {
        if (exercise.grid.at(peer) == move.digit)
            return {.kind = Clashes, .move = move, .clash = peer};
    }
    if (exercise.solution.at(move.cell) != move.digit)
        return {WrongDigit, move};
    const bool isSingle = std::ranges::count(findSingles(exercise.candidates), move, &Single::candidate) > 0;
    return {isSingle ? OtherSingle : Guessed, move};
}

DrillAnswer wrongStrike(const Exercise &exercise, Candidate move)
{
    using enum DrillAnswer::Kind;
    if (!exercise.candidates.in(move.cell).contains(move.digit))
        return {NothingThere, move};
    return {.kind = exercise.solution.at(move.cell) == move.digit ? StruckTheAnswer : NotShown,
            .move = move,
            .isInPattern = std::ranges::any_of(exercise.uses, [move](const CellHint &use) {
                return use.step->cells.contains(move.cell) && use.step->digits.contains(move.digit);
            })};
}

} // namespace

DrillAnswer judge(const Exercise &exercise, Candidate move)
{
    if (std::ranges::count(exercise.answers, move) > 0)
        return rightAnswer(exercise, move);
    if (exercise.grid.isFilled(move.cell))
        return {DrillAnswer::Kind::NothingThere, move};
    return answerKindOf(exercise.topic) == AnswerKind::EnterDigit ? wrongEntry(exercise, move)
                                                                  : wrongStrike(exercise, move);
}

} // namespace sudoduel
