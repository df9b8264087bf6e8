#include "app/desktop/practice/hints/explanation.h"

#include "core/vocabulary.h"

namespace sudoduel {
namespace {

/// From this cost on, nobody is expected to have seen it.
constexpr int longChainCost = 12;

QString capitalised(QString sentence)
{
    // A cell's name keeps its case.
    if (sentence.size() > 1 && !sentence[1].isDigit())
        sentence[0] = sentence[0].toUpper();
    return sentence;
}

} // namespace

QString Explanation::text(Cell cell)
{
    return QString::fromStdString(cell.name());
}

QString Explanation::text(Digit digit)
{
    return QString::number(digit.value());
}

QString Explanation::text(Unit unit)
{
    return std::array{tr("row %1"), tr("column %1"), tr("box %1")}[indexOf(unit.kind())].arg(unit.number()
                                                                                             + 1);
}

template <typename Set>
QString Explanation::listOf(const Set &set)
{
    QStringList items;
    for (const auto item : set)
        items.append(text(item));
    const QString last = items.isEmpty() ? QString() : items.takeLast();
    return items.isEmpty() ? last : tr("%1 and %2").arg(items.join(tr(", ")), last);
}

QString Explanation::nameOf(const CellHint &hint)
{
    if (hint.single)
        return std::array{tr("Last empty cell"), tr("Hidden single"), tr("Hidden single"),
                          tr("Naked single")}[indexOf(hint.single->kind)];
    if (!hint.step)
        return hint.cost() >= longChainCost ? tr("A long chain") : tr("A chain");
    const std::array<QString, techniqueCount> names{tr("Pointing pair"),    tr("Box-line reduction"),
                                                    tr("Naked pair"),       tr("Hidden pair"),
                                                    tr("Naked triple"),     tr("X-wing"),
                                                    tr("Hidden triple"),    tr("Swordfish"),
                                                    tr("Skyscraper"),       tr("Kite"),
                                                    tr("XY-wing"),          tr("XYZ-wing"),
                                                    tr("W-wing"),           tr("Unique rectangle"),
                                                    tr("Simple colouring"), tr("Naked quad"),
                                                    tr("Jellyfish"),        tr("Hidden quad")};
    return hint.step->technique == Technique::Pointing && hint.step->cells.size() == 3
               ? tr("Pointing triple")
               : names[indexOf(hint.step->technique)];
}

Message Explanation::whereToLook(bool canFill)
{
    if (canFill)
        return {tr("These cells can be filled"),
                {tr("Those with the strongest shade and two dots are the easiest to see. Those with one dot "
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
    const QString title = lookAt(hint.candidate.cell);
    if (hint.single && hint.single->kind == SingleKind::Naked)
        return {title,
                {tr("Go through the digits from 1 to 9. Which do its row, column and box still allow?")}};
    if (hint.single && hint.single->kind == SingleKind::LastInUnit)
        return {title,
                {tr("It is the last empty cell of %1. Which digit is missing there?")
                     .arg(text(hint.single->unit))}};
    if (hint.single)
        return {title,
                {tr("Go through the digits that %1 is missing. One of them fits nowhere else in it.")
                     .arg(text(hint.single->unit))}};

    DigitSet digits;
    for (const SudokuRule &rule : hint.proof)
        digits.insert(rule.digit);
    if (const UnitSet units = hint.unitsInProof(); !units.empty() && units.size() <= 3)
        return {title,
                {tr("Where can %1 still go in %2? What does that mean for this cell?")
                     .arg(listOf(digits), listOf(units))}};
    return {title,
            {tr("Follow %1 through the outlined cells. Together they rule one of this cell's candidates out.")
                 .arg(listOf(digits))}};
}

Message Explanation::why(const CellHint &hint, const HintGrid &hints)
{
    if (hint.single)
        return {nameOf(hint), {ofSingle(*hint.single)}};
    const QString conclusion =
        tr("So %1 cannot be %2.").arg(text(hint.candidate.cell), text(hint.candidate.digit));
    if (const QString pattern = hint.step ? ofStep(hint, hints.candidates) : QString(); !pattern.isEmpty())
        return {nameOf(hint), {pattern, conclusion}};
    QStringList paragraphs = ofArgument(hint.argument) << conclusion;
    if (hint.cost() >= longChainCost)
        paragraphs.prepend(tr("No short step was found here. This one is a long chain, with %n link(s).",
                              nullptr, hint.cost()));
    return {nameOf(hint), paragraphs};
}

Message Explanation::filled(const NextDigit &next)
{
    QStringList paragraphs;
    for (const CellHint &step : next.eliminations)
        paragraphs.append(
            tr("%1: %2 is not %3.").arg(nameOf(step), text(step.candidate.cell), text(step.candidate.digit)));
    paragraphs.append(ofSingle(*next.fill.single));
    return {tr("%1 is %2").arg(text(next.fill.candidate.cell), text(next.fill.candidate.digit)), paragraphs};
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
    return capitalised(tr("%3 must hold the digit %2 somewhere. It has been ruled out of every other cell "
                          "there, so it goes in %1.")
                           .arg(cell, digit, text(single.unit)));
}

/// Empty for the techniques that are best told as a chain.
QString Explanation::ofStep(const CellHint &hint, const Candidates &candidates)
{
    using enum Technique;
    const Step &step = *hint.step;
    const QString cells = listOf(step.cells);
    const QString digits = listOf(step.digits);
    switch (step.technique) {
    case Pointing:
    case BoxLine: {
        const UnitSet box = step.units & unitsOfKind(UnitKind::Box);
        const UnitSet source = step.technique == Pointing ? box : step.units - box;
        return tr("In %1, the digit %2 can only go in %3. Those all lie in %4, so wherever it goes, it is "
                  "the %2 of %4 as well.")
            .arg(listOf(source), digits, cells, listOf(step.units - source));
    }
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
        return tr("%1 can hold nothing but %2. That is as many digits as cells, so between them they use all "
                  "of those digits up.")
            .arg(cells, digits);
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad: {
        QStringList sentences;
        for (const SudokuRule &rule : hint.proof)
            sentences.append(
                tr("In %1, the digit %2 can only go in %3.")
                    .arg(text(*rule.unit), text(rule.digit), listOf(candidates.of(rule.digit, *rule.unit))));
        return sentences.join(u' ') + u' '
               + tr("So %1 fill those cells, and leave no room for anything else.").arg(digits);
    }
    case XWing:
    case Swordfish:
    case Jellyfish: {
        UnitSet crossings;
        for (const Cell cell : step.cells)
            crossings.insert(
                unitOf(cell, step.units.first().kind() == UnitKind::Row ? UnitKind::Column : UnitKind::Row));
        return tr("In %1, the digit %2 can only go in %3. Each of the first needs one, so each of the second "
                  "gets its %2 from them.")
            .arg(listOf(step.units), digits, listOf(crossings));
    }
    case XyWing:
    case XyzWing:
        return ofWing(step, hint.candidate, candidates);
    default:
        return {};
    }
}

QString Explanation::ofWing(const Step &step, Candidate target, const Candidates &candidates)
{
    const CellSet holders = step.cells & candidates.of(target.digit);
    const Cell pivot =
        (step.technique == Technique::XyWing ? step.cells - holders : step.cells & candidates.cellsWith(3))
            .first();
    QStringList sentences{tr("%1 has the candidates %2.").arg(text(pivot), listOf(candidates.in(pivot)))};
    for (const Cell pincer : step.cells - CellSet{pivot}) {
        const Digit link = (candidates.in(pincer)-DigitSet{target.digit}).first();
        sentences.append(
            tr("If it is %1, then %2 must be %3.").arg(text(link), text(pincer), text(target.digit)));
    }
    sentences.append(tr("Whichever it is, one of %1 is %2, and %3 shares a row, column or box with each.")
                         .arg(listOf(holders), text(target.digit), text(target.cell)));
    return sentences.join(u' ');
}

QStringList Explanation::ofArgument(const std::vector<Reason> &argument)
{
    QStringList paragraphs;
    for (const Reason &reason : argument) {
        // A line for each constraint, with what it leaves in that cell.
        if (reason.by || reason.kind == deduction::Inference::Kind::Suppose)
            paragraphs.append(QString("– ").repeated(reason.depth) + ofReason(reason));
        else
            paragraphs.last() += u' ' + ofReason(reason);
    }
    return paragraphs;
}

QString Explanation::ofReason(const Reason &reason)
{
    using enum deduction::Inference::Kind;
    const QString cell = text(reason.candidate.cell);
    const QString digit = text(reason.candidate.digit);
    const std::optional<Unit> shared =
        reason.by ? reason.by->unit.value_or((unitsOf(reason.by->first) & unitsOf(reason.by->second)).first())
                  : std::optional<Unit>();
    switch (reason.kind) {
    case Suppose:
        return (reason.depth == 0 ? tr("Suppose %1 were %2.") : tr("Now try the case that %1 is %2."))
            .arg(cell, digit);
    case IsTrue:
        return shared ? tr("The only place left for %2 in %3 is then %1.").arg(cell, digit, text(*shared))
                      : tr("That leaves only %1 there.").arg(digit);
    case IsFalse:
        return tr("Then %1, in the same %3, is not %2.")
            .arg(cell, digit, std::array{tr("row"), tr("column"), tr("box")}[indexOf(shared->kind())]);
    case Contradiction:
        break;
    }
    if (reason.by->unit)
        return tr("But now %1 has no place for %2.").arg(text(*shared), digit);
    return tr("But now %1 and %2 are both %3, in %4.")
        .arg(text(reason.by->first), text(reason.by->second), digit, text(*shared));
}

} // namespace sudoduel
