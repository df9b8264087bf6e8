#pragma once

#include "core/vocabulary.h"

namespace sudoduel {

/// How long before the limit the clock changes colour and sounds its warning.
constexpr std::chrono::seconds timeWarning = 30s;

} // namespace sudoduel
