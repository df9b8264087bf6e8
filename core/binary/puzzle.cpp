#include "core/binary/puzzle.h"

namespace sudoduel {

std::vector<Line> linesWithin(int side)
{
    std::vector<Line> lines;
    for (const Line::Kind kind : {Line::Kind::Row, Line::Kind::Column}) {
        for (int number = 0; number < side; ++number)
            lines.push_back({kind, number});
    }
    return lines;
}

} // namespace sudoduel
