#pragma once

#include "core/match/command.h"

namespace sudoduel {

struct BotDecision
{
    std::optional<Action> action;
    /// When to ask again; always later than the view's time.
    Millis wakeAt{};
};

} // namespace sudoduel
