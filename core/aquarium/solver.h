#pragma once

#include "core/binary/line_board.h"

namespace sudoduel {

LineLogic lineLogicOf(const Aquarium &puzzle);

} // namespace sudoduel
