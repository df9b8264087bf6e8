#pragma once

#include "app/desktop/practice/hints/hint_ladder.h"
#include "app/desktop/practice/hints/message.h"

namespace sudoduel {

/// What the ladder has to say on one of its first three rungs. It must have hints that are not blocked.
Message messageOf(const HintLadder &ladder, const Puzzle &puzzle);
Message messageOf(const Answer &answer, const Puzzle &puzzle);

} // namespace sudoduel
