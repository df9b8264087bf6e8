#pragma once

#include "net/link/link.h"
#include "net/time/clock.h"

#include <utility>

namespace sudoduel {

/// Two ends joined inside this process, already open. Messages take `delay` each way.
std::pair<LinkPtr, LinkPtr> makeLocalLinks(Clock &clock, Millis delay = 0ms);

} // namespace sudoduel
