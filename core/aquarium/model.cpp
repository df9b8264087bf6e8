#include "core/aquarium/model.h"

#include "core/binary/model.h"

namespace sudoduel {
namespace {

/// That `value` at the spot spreads along its row, and down or up its column, within its tank.
deduction::Constraint spreadFrom(const Aquarium &puzzle, Spot spot, Bit value)
{
    deduction::Constraint spread{.kind = deduction::Constraint::Kind::Implication};
    spread.literals.reserve(puzzle.side);
    spread.literals.push_back(literalOf(spot, value));
    const auto reach = [&](Spot other) {
        if (other != spot && puzzle.tanks[other] == puzzle.tanks[spot])
            spread.literals.push_back(literalOf(other, value));
    };
    for (int column = 0; column < puzzle.side; ++column)
        reach({spot.row(), column});
    for (int row = spot.row(); row >= 0 && row < puzzle.side; row += value == Bit::One ? 1 : -1)
        reach({row, spot.column()});
    return spread;
}

} // namespace

std::vector<BinaryRule> rulesOf(const Aquarium &puzzle)
{
    using enum BinaryRule::Kind;
    std::vector<BinaryRule> rules;
    for (const Line line : linesWithin(puzzle.side))
        rules.insert(rules.end(), {{Least, line}, {Most, line}});
    for (const Spot spot : spotsWithin(puzzle.side))
        rules.insert(rules.end(), {{.kind = Water, .spot = spot}, {.kind = Air, .spot = spot}});
    return rules;
}

deduction::Constraint constraintOf(const Aquarium &puzzle, const BinaryRule &rule)
{
    if (rule.kind == BinaryRule::Kind::Least)
        return {literalsAlong(rule.line, 0, puzzle.side, Bit::One), puzzle.totalOf(rule.line), puzzle.side};
    if (rule.kind == BinaryRule::Kind::Most)
        return {literalsAlong(rule.line, 0, puzzle.side, Bit::One), 0, puzzle.totalOf(rule.line)};
    return spreadFrom(puzzle, rule.spot, rule.kind == BinaryRule::Kind::Water ? Bit::One : Bit::Zero);
}

} // namespace sudoduel
