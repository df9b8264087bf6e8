#include "core/puzzle/cell.h"

namespace sudoduel {

std::optional<Cell> Cell::fromName(std::string_view name)
{
    const auto isPosition = [](char character) { return character >= '1' && character <= '9'; };
    if (name.size() != 4 || (name[0] != 'r' && name[0] != 'R') || (name[2] != 'c' && name[2] != 'C')
        || !isPosition(name[1]) || !isPosition(name[3]))
        return std::nullopt;
    return Cell(name[1] - '1', name[3] - '1');
}

std::string Cell::name() const
{
    return {'r', static_cast<char>('1' + row()), 'c', static_cast<char>('1' + column())};
}

} // namespace sudoduel
