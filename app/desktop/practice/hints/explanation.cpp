#include "app/desktop/practice/hints/explanation.h"

#include "app/desktop/practice/hints/argument_wording.h"
#include "app/desktop/practice/hints/step_wording.h"
#include "app/desktop/practice/hints/technique_wording.h"
#include "core/sudoku/guidance.h"
#include "core/sudoku/premises.h"
#include "core/vocabulary.h"

namespace sudoduel {

Message Explanation::whereToLook(bool canFill)
{
    if (canFill)
        return {tr("These cells can be filled"),
                {tr("Those with the strongest shade and two dots are the easiest to see. Any with one dot "
                    "come next.")}};
    return {tr("These cells can be narrowed down"),
            {tr("Nothing can be filled in yet, but each shaded cell has a candidate that can be ruled out. "
                "Those with two rings are the easiest.")}};
}

QString Explanation::lookAt(Spot spot)
{
    return tr("Look at %1: row %2, column %3")
        .arg(QString::fromStdString(spot.name()))
        .arg(spot.row() + 1)
        .arg(spot.column() + 1);
}

Message Explanation::whatToLookAt(const CellHint &hint)
{
    Message message{nameOf(hint), {lookAt(hint.candidate.cell)}};
    if (hint.single)
        message.paragraphs << clueTo(*hint.single);
    else if (const std::optional<Step> &step = hint.step)
        message.paragraphs << TechniqueWording::gistOf(step->technique)
                           << tr("Follow %1 through the outlined cells. What does that rule out here?")
                                  .arg(allOf(step->digits));
    else
        message.paragraphs << tr("Try each of its candidates, and follow it through the outlined cells. One "
                                 "ends in a contradiction.");
    return message;
}

Message Explanation::why(const CellHint &hint, const HintGrid &hints)
{
    if (hint.single)
        return {nameOf(hint), {ofSingle(*hint.single)}};
    Message message = hint.step ? StepWording::of(*hint.step, hints.candidates) : ArgumentWording::of(hint);
    message.title = nameOf(hint);
    return message;
}

QStringList Explanation::marksBehind(const CellHint &hint, const HintGrid &hints, const Grid &grid)
{
    const CandidateSet premises = hint.single ? premisesOf(*hint.single) : CandidateSet();
    const Candidates plain(grid);
    std::vector<Candidate> believed;
    for (const Digit digit : DigitSet::all()) {
        for (const Cell cell : premises[digit] & (plain.of(digit) - hints.candidates.of(digit)))
            believed.push_back({cell, digit});
    }
    if (believed.empty())
        return {};
    return {tr("This counts on your marks, which rightly leave out %1.").arg(listOf(believed))};
}

Message Explanation::done(const CellHint &hint)
{
    if (hint.single)
        return {tr("%1 is %2").arg(text(hint.candidate.cell), text(hint.candidate.digit)),
                {ofSingle(*hint.single)}};
    return {
        nameOf(hint),
        {tr("Ruled out: %1.").arg(listOf(targetsOf(hint))), tr("The marks there now show what is left.")}};
}

QString Explanation::nameOf(const CellHint &hint)
{
    if (hint.single)
        return std::array{tr("Last empty cell"), tr("Hidden single"), tr("Hidden single"),
                          tr("Naked single")}[indexOf(hint.single->kind)];
    const std::optional<Step> &step = hint.step;
    if (!step)
        return tr("Forcing chain");
    return step->technique == Technique::Pointing && step->cells.size() == 3
               ? tr("Pointing triple")
               : TechniqueWording::nameOf(step->technique);
}

QString Explanation::clueTo(const Single &single)
{
    if (single.kind == SingleKind::Naked)
        return tr("Go through the digits from 1 to 9. Which do its row, column and box still allow?");
    if (single.kind == SingleKind::LastInUnit)
        return tr("It is the last empty cell of %1. Which digit is missing there?").arg(text(single.unit));
    return tr("Go through the digits that %1 is missing. One of them fits nowhere else in it.")
        .arg(text(single.unit));
}

QString Explanation::ofSingle(const Single &single)
{
    const QString cell = text(single.candidate.cell);
    const QString digit = text(single.candidate.digit);
    if (single.kind == SingleKind::Naked)
        return tr("Every other digit has been ruled out of %1, so it must be %2.").arg(cell, digit);
    if (single.kind == SingleKind::LastInUnit)
        return tr("%1 is the last empty cell of %3, and the digit that is missing there is %2.")
            .arg(cell, digit, text(single.unit));
    return tr("The digit %2 must go somewhere in %3. It has been ruled out of every other cell there, so it "
              "goes in %1.")
        .arg(cell, digit, text(single.unit));
}

} // namespace sudoduel
