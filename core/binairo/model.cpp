#include "core/binairo/model.h"

#include "core/binary/model.h"

namespace sudoduel {

std::vector<BinaryRule> rulesOf(const Binairo &puzzle)
{
    using enum BinaryRule::Kind;
    const std::vector<Line> lines = linesWithin(puzzle.side);
    std::vector<BinaryRule> rules;
    for (const Line line : lines) {
        for (int position = 0; position + 3 <= puzzle.side; ++position)
            rules.insert(rules.end(), {{Run, line, position, Bit::Zero}, {Run, line, position, Bit::One}});
    }
    for (const Line line : lines)
        rules.insert(rules.end(), {{Half, line, 0, Bit::Zero}, {Half, line, 0, Bit::One}});
    for (const Line line : lines) {
        for (int later = line.number + 1; later < puzzle.side && puzzle.distinct; ++later)
            rules.push_back({Distinct, line, later});
    }
    return rules;
}

deduction::Constraint constraintOf(const Binairo &puzzle, const BinaryRule &rule)
{
    if (rule.kind == BinaryRule::Kind::Run)
        return {literalsAlong(rule.line, rule.position, 3, rule.value), 0, 2};
    if (rule.kind == BinaryRule::Kind::Half)
        return {literalsAlong(rule.line, 0, puzzle.side, rule.value), puzzle.side / 2, puzzle.side};
    deduction::Constraint pairs{.kind = deduction::Constraint::Kind::Difference};
    pairs.literals.reserve(2 * static_cast<std::size_t>(puzzle.side));
    for (int position = 0; position < puzzle.side; ++position) {
        for (const Line line : {rule.line, Line{rule.line.kind, rule.position}})
            pairs.literals.push_back(literalOf(line.spot(position), Bit::One));
    }
    return pairs;
}

} // namespace sudoduel
