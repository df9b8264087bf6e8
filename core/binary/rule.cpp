#include "core/binary/rule.h"

#include "core/binary/model.h"

namespace sudoduel {

std::string BinaryRule::name() const
{
    const std::string where =
        (line.kind == Line::Kind::Row ? "row " : "col ") + std::to_string(line.number + 1);
    const std::string digit = value == Bit::One ? " 1" : " 0";
    switch (kind) {
    case Kind::Half:
        return "half " + where + digit;
    case Kind::Run:
        return "run " + where + ' ' + std::to_string(position + 1) + digit;
    case Kind::Distinct:
        return "distinct " + where + ' ' + std::to_string(position + 1);
    case Kind::Least:
        return "least " + where;
    case Kind::Most:
        return "most " + where;
    case Kind::Water:
        return "water " + spot.name();
    case Kind::Air:
        break;
    }
    return "air " + spot.name();
}

SpotSet BinaryRule::spotsIn(const BinaryPuzzle &puzzle) const
{
    const deduction::Constraint constraint = constraintOf(puzzle, *this);
    SpotSet spots;
    for (const deduction::Literal literal : constraint.literals)
        spots.insert(spotOf(literal));
    return spots;
}

} // namespace sudoduel
