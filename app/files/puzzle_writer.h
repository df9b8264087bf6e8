#pragma once

#include "core/puzzle/grid.h"

#include <QByteArray>

namespace sudoduel {

/// Nine rows with bars and rules between the boxes, and no final line ending.
QByteArray formatAsGrid(const Grid &grid);

} // namespace sudoduel
