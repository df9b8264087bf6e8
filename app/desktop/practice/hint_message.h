#pragma once

#include "app/desktop/practice/hints/hint_ladder.h"
#include "app/desktop/practice/hints/message.h"
#include "core/learn/topic.h"

namespace sudoduel {

/// What the ladder has to say on one of its first three rungs. It must have hints that are not blocked.
Message messageOf(const HintLadder &ladder, const Puzzle &puzzle);
Message messageOf(const Answer &answer, const Puzzle &puzzle);
/// The lesson that teaches a hint. The last resort has none.
std::optional<Topic> topicOf(const CellHint &hint);

} // namespace sudoduel
