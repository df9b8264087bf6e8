#include "app/files/puzzle_writer.h"

namespace sudoduel {

QByteArray formatAsGrid(const Grid &grid)
{
    const std::string line = grid.toLine();
    QByteArray text;
    for (const Cell cell : CellSet::all()) {
        if (cell.column() != 0)
            text += cell.column() % 3 == 0 ? " | " : " ";
        else if (cell.row() != 0)
            text += cell.row() % 3 == 0 ? "\n------+-------+------\n" : "\n";
        text += line[cell.index()];
    }
    return text;
}

} // namespace sudoduel
