#include "app/desktop/practice/binary/binary_explanation.h"

#include "app/desktop/practice/hints/explanation.h"

#include <QLocale>

namespace sudoduel {
namespace {

using deduction::Inference;

QString nameOfSpot(Spot spot)
{
    return QString::fromStdString(spot.name());
}

} // namespace

BinaryExplanation::BinaryExplanation(const BinaryPuzzle &puzzle)
    : m_puzzle(puzzle)
{}

QString BinaryExplanation::text(Bit value) const
{
    if (kindOf(m_puzzle) == PuzzleKind::Binairo)
        return QString::number(indexOf(value));
    return value == Bit::One ? tr("water") : tr("air");
}

QString BinaryExplanation::text(Line line)
{
    return (line.kind == Line::Kind::Row ? tr("row %1") : tr("column %1")).arg(line.number + 1);
}

Message BinaryExplanation::whatToLookAt(const BinaryHint &hint) const
{
    if (hint.argument.empty())
        return {Explanation::lookAt(hint.spot), ofArgument({})};
    QStringList places;
    for (const BinaryRule &rule : hint.proof) {
        places.append(placeOf(rule));
        if (rule.kind == BinaryRule::Kind::Distinct)
            places.append(text(Line{rule.line.kind, rule.position}));
    }
    places.removeDuplicates();
    return {Explanation::lookAt(hint.spot),
            {tr("Try %1 here, and then %2. One of them goes wrong in %3.")
                 .arg(text(Bit::Zero), text(Bit::One), QLocale().createSeparatedList(places))}};
}

Message BinaryExplanation::why(const BinaryHint &hint) const
{
    return {nameOf(hint), ofArgument(hint.argument)
                              << tr("So %1 is %2.").arg(nameOfSpot(hint.spot), text(hint.value))};
}

Message BinaryExplanation::filled(const BinaryHint &hint) const
{
    return {tr("%1 is %2").arg(nameOfSpot(hint.spot), text(hint.value)), ofArgument(hint.argument)};
}

QString BinaryExplanation::nameOf(const BinaryHint &hint)
{
    if (hint.cost() > 1)
        return tr("%n rule(s) together", nullptr, hint.cost());
    return std::array{tr("Half of each"),         tr("Never three alike"),
                      tr("No two lines alike"),   tr("The water that is missing"),
                      tr("The total is reached"), tr("Water finds its level"),
                      tr("Air stays on top")}[indexOf(hint.proof.front().kind)];
}

QString BinaryExplanation::placeOf(const BinaryRule &rule)
{
    return rule.kind >= BinaryRule::Kind::Water ? tr("the tank of %1").arg(nameOfSpot(rule.spot))
                                                : text(rule.line);
}

QString BinaryExplanation::sentenceOf(const BinaryRule &rule) const
{
    const QString line = text(rule.line);
    switch (rule.kind) {
    case BinaryRule::Kind::Half:
        return tr("Half of %1 must be %2.").arg(line, text(rule.value));
    case BinaryRule::Kind::Run:
        return tr("The three cells from %1 to %2 cannot all be %3.")
            .arg(nameOfSpot(rule.line.spot(rule.position)), nameOfSpot(rule.line.spot(rule.position + 2)),
                 text(rule.value));
    case BinaryRule::Kind::Distinct:
        return tr("There must be a difference between %1 and %2.")
            .arg(line, text(Line{rule.line.kind, rule.position}));
    case BinaryRule::Kind::Least:
        return tr("There must be %n cell(s) of water in %1.", nullptr,
                  std::get<Aquarium>(m_puzzle).totalOf(rule.line))
            .arg(line);
    case BinaryRule::Kind::Most:
        return tr("There can be only %n cell(s) of water in %1.", nullptr,
                  std::get<Aquarium>(m_puzzle).totalOf(rule.line))
            .arg(line);
    case BinaryRule::Kind::Water:
        return tr("Water at %1 fills its tank up to that level.").arg(nameOfSpot(rule.spot));
    case BinaryRule::Kind::Air:
        return tr("Air at %1 leaves its tank dry from that level up.").arg(nameOfSpot(rule.spot));
    }
    return {};
}

QStringList BinaryExplanation::ofArgument(std::span<const BinaryReason> argument) const
{
    if (argument.empty())
        return {tr(
            "No short argument was found here. Only trying a great many cases shows what this cell holds.")};
    QStringList paragraphs;
    while (!argument.empty()) {
        // What one rule settles alike is told together.
        const BinaryReason first = argument.front();
        QStringList spots;
        do {
            spots.append(nameOfSpot(argument.front().spot));
            argument = argument.subspan(1);
        } while (!argument.empty() && first.kind == Inference::Kind::IsTrue
                 && argument.front().kind == first.kind && argument.front().by == first.by
                 && argument.front().value == first.value);

        const QString cells = QLocale().createSeparatedList(spots);
        QString sentence;
        if (first.kind == Inference::Kind::Suppose)
            sentence = (first.depth == 0 ? tr("Suppose %1 were %2.") : tr("Now try the case that %1 is %2."))
                           .arg(cells, text(first.value));
        else if (first.kind == Inference::Kind::Contradiction)
            sentence = sentenceOf(*first.by) + u' ' + tr("That can no longer hold.");
        else
            sentence = sentenceOf(*first.by) + u' ' + tr("That puts %2 in %1.").arg(cells, text(first.value));
        paragraphs.append(QString("– ").repeated(first.depth) + sentence);
    }
    return paragraphs;
}

} // namespace sudoduel
