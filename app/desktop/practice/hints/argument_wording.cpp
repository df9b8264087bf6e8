#include "app/desktop/practice/hints/argument_wording.h"

#include "app/desktop/practice/hints/step_form.h"

namespace sudoduel {

Message ArgumentWording::of(const CellHint &hint)
{
    const QString cell = text(hint.candidate.cell);
    const QString digit = text(hint.candidate.digit);
    const QString conclusion = tr("That shows that %1 cannot be %2.").arg(cell, digit);
    if (hint.argument.empty())
        return {.paragraphs = {tr("Every way to go on from %2 in %1 ends in a contradiction, but there are "
                                  "too many to tell.")
                                   .arg(cell, digit),
                               conclusion},
                .conclusion = {1, 1}};

    QStringList links;
    for (const Reason &reason : hint.argument) {
        if (beginsStage(reason))
            links.append(QString("– ").repeated(reason.depth) + ofReason(reason));
        else
            links.last() += u' ' + ofReason(reason);
    }
    return {.paragraphs = QStringList{tr("No named pattern helps here, so try a candidate and see it fail.")}
                          << links << conclusion
                          << tr("A diamond is supposed. The discs are then true, and the rings false."),
            .links = {1, links.size()},
            .conclusion = {1 + links.size(), 1}};
}

QString ArgumentWording::ofReason(const Reason &reason)
{
    using enum deduction::Inference::Kind;
    const QString cell = text(reason.candidate.cell);
    const QString digit = text(reason.candidate.digit);
    if (reason.kind == Suppose)
        return (reason.depth == 0 ? tr("Suppose %1 were %2.") : tr("Now try the case that %1 is %2."))
            .arg(cell, digit);
    if (!reason.by)
        return tr("That leaves only %1 there.").arg(digit);

    const SudokuRule &rule = *reason.by;
    const Unit shared = rule.unit ? *rule.unit : (unitsOf(rule.first) & unitsOf(rule.second)).first();
    if (reason.kind == IsTrue)
        return tr("The only place left for %2 in %3 is then %1.").arg(cell, digit, text(shared));
    if (reason.kind == IsFalse)
        return tr("Then %1 is not %2, because it sees %3.")
            .arg(cell, digit, allOf(rule.cells() - CellSet{reason.candidate.cell}));
    if (rule.unit)
        return tr("But now %1 has no place for %2.").arg(text(shared), digit);
    return tr("But now %1 and %2 are both %3, in %4.")
        .arg(text(rule.first), text(rule.second), digit, text(shared));
}

} // namespace sudoduel
