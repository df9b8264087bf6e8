#include "app/desktop/learn/exercise_wording.h"

#include "app/desktop/learn/lesson_wording.h"
#include "app/desktop/practice/hints/explanation.h"

namespace sudoduel {

Message ExerciseWording::of(const Attempt &attempt)
{
    const Exercise &exercise = attempt.exercise();
    const std::optional<DrillAnswer> &last = attempt.lastAnswer();
    if (!last)
        return attempt.revealed() == Reveal::Nothing ? ofTask(exercise.topic) : ofHelp(attempt);
    if (!last->isRight())
        return {last->isMistake() ? tr("Not that one") : tr("Try again"),
                {whyNot(exercise, *last), {}, LessonWording::of(exercise.topic).task}};
    Message message = reasoningFor(exercise, *last);
    message.title = attempt.revealed() == Reveal::Reasoning ? tr("That is the move") : tr("Right!");
    if (attempt.outcome() == false)
        message.prepend(tr("This one does not count: it took a wrong try, or more help than a nudge."));
    return message;
}

Message ExerciseWording::reasoningFor(const Exercise &exercise, const DrillAnswer &answer)
{
    if (exercise.topic == Basic::Links)
        return {{}, {ofLink(*exercise.subject, *answer.use->single)}};
    if (answer.use)
        return Explanation::why(*answer.use, {.candidates = exercise.candidates});
    const auto [cell, digit] = *exercise.subject;
    if (exercise.topic == Basic::Rules) {
        return {{},
                {tr("The outlined cell is called %1, after its row and column. Its units, which are shaded, "
                    "are %2.")
                     .arg(text(cell), allOf(unitsOf(cell))),
                 tr("They hold %1 already, so the cell can only be %2.")
                     .arg(allOf(DigitSet::all() - exercise.candidates.in(cell)),
                          oneOf(exercise.candidates.in(cell))),
                 tr("Boxes count from the top left, in reading order. The next lessons show how to be sure "
                    "of a digit.")}};
    }
    return {{},
            {tr("The new %1 in %2 sees the rest of %4. So its mark is struck from %3.")
                 .arg(text(digit), text(cell), allOf(peersOf(cell) & exercise.candidates.of(digit)),
                      allOf(unitsOf(cell)))}};
}

Message ExerciseWording::ofTask(Topic topic)
{
    Message message{tr("Your turn"), {LessonWording::of(topic).task, {}}};
    message.paragraphs << (answerKindOf(topic) == AnswerKind::EnterDigit
                               ? tr("Select the cell, then press the digit.")
                               : tr("To strike a candidate, select its cell, then press its digit."));
    if (topic.technique())
        message.paragraphs << tr("To light a digit everywhere, press it on any filled cell.");
    return message;
}

Message ExerciseWording::ofHelp(const Attempt &attempt)
{
    const Exercise &exercise = attempt.exercise();
    if (attempt.revealed() == Reveal::Nudge)
        return {tr("A nudge"), {ofNudge(nudgeFor(exercise)), {}, LessonWording::of(exercise.topic).task}};
    if (attempt.revealed() == Reveal::Pattern)
        return Explanation::whatToLookAt(exercise.uses.front());
    Message message = reasoningFor(exercise, *attempt.explained());
    message.title = tr("Now make the move");
    return message;
}

QString ExerciseWording::ofNudge(const Nudge &nudge)
{
    //: %1 is a list such as "row 4 and box 5".
    return nudge.digits.empty() ? tr("Look at the shaded cells: %1.").arg(allOf(nudge.units))
                                //: %1 is a digit, or a list of them.
                                : tr("Look only at the candidates for %1.").arg(allOf(nudge.digits));
}

QString ExerciseWording::ofLink(Candidate struck, const Single &single)
{
    const auto [cell, digit] = single.candidate;
    if (cell == struck.cell)
        return tr("%1 had only two candidates, which is a strong link. It is not %2, so it is %3.")
            .arg(text(cell), text(struck.digit), text(digit));
    return tr("In %1, the digit %2 had only two places, which is a strong link. It is not in %3, so it is in "
              "%4.")
        .arg(text(single.unit), text(digit), text(struck.cell), text(cell));
}

QString ExerciseWording::whyNot(const Exercise &exercise, const DrillAnswer &answer)
{
    using enum DrillAnswer::Kind;
    const QString cell = text(answer.move.cell);
    const QString digit = text(answer.move.digit);
    switch (answer.kind) {
    case NothingThere:
        return exercise.grid.isFilled(answer.move.cell)
                   ? tr("%1 is filled already. Select an empty cell first.").arg(cell)
                   : tr("%1 has no candidate %2 to strike.").arg(cell, digit);
    case OtherCell:
        return tr("Select the outlined cell first.");
    case OtherSingle:
        return tr("%1 is indeed %2, but for another reason than this lesson's. That costs nothing.")
            .arg(cell, digit);
    case Clashes:
        return tr("%1 cannot be %2: %3 has that digit already, in %4.")
            .arg(cell, digit, text((unitsOf(answer.move.cell) & unitsOf(*answer.clash)).first()),
                 text(*answer.clash));
    case WrongDigit:
        return tr("A %2 in %1 breaks no rule yet, but nothing forces it, and it is not that cell's answer.")
            .arg(cell, digit);
    case Guessed:
        return tr("%1 will turn out to be %2, but nothing on the board forces that yet.").arg(cell, digit);
    case StruckTheAnswer:
    case NotShown:
        return whyNotStruck(exercise, answer);
    case Right:
        break;
    }
    return {};
}

QString ExerciseWording::whyNotStruck(const Exercise &exercise, const DrillAnswer &answer)
{
    const auto [cell, digit] = answer.move;
    QStringList sentences{(answer.kind == DrillAnswer::Kind::StruckTheAnswer
                               ? tr("%1 is %2 in the solution, so that candidate must stay.")
                               : tr("%1 is indeed not %2, but this technique does not show it."))
                              .arg(text(cell), text(digit))};
    if (answer.isInPattern)
        sentences << tr(
            "You are close: that candidate is part of the pattern. What does the pattern rule out?");
    else if (std::ranges::count(exercise.answers, digit, &Candidate::digit) == 0)
        sentences << tr("Here it rules %1 out of no cell at all, so try another digit.").arg(text(digit));
    else
        sentences << tr("The digit is right, but the cell is not.");
    return sentences.join(u' ');
}

} // namespace sudoduel
