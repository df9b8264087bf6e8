#pragma once

#include "core/sudoku/generator.h"

#include <chrono>

namespace sudoduel {

/// The same for everyone on that date: easy on Monday and Tuesday, hard at the weekend.
inline Grid dailyPuzzle(std::chrono::sys_days date)
{
    using enum Grade;
    constexpr std::array gradeFromSunday{Hard, Easy, Easy, Medium, Medium, Medium, Hard};
    return *generatePuzzle({gradeFromSunday[std::chrono::weekday(date).c_encoding()], {}},
                           date.time_since_epoch().count());
}

} // namespace sudoduel
