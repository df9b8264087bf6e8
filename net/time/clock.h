#pragma once

#include "core/vocabulary.h"

#include <functional>
#include <memory>

namespace sudoduel {

/// Fires once for each start, never from inside startAt(), and not after it is destroyed.
class Timer
{
public:
    virtual ~Timer() = default;

    /// Replaces any earlier start. `time` is on the timer's clock, and may be past.
    virtual void startAt(Millis time) = 0;
    virtual void stop() = 0;
};

/// The only source of time, so that tests can move it instead of sleeping.
class Clock
{
public:
    virtual ~Clock() = default;

    /// Never runs backwards, and runs on while the computer sleeps. The origin is arbitrary.
    virtual Millis now() const = 0;
    /// Since 1970. It may jump, so it serves only to span a restart.
    virtual Millis wallTime() const = 0;
    /// The callback may destroy the timer.
    virtual std::unique_ptr<Timer> makeTimer(std::function<void()> callback) = 0;
};

/// Real time, with timers on the calling thread's event loop.
Clock &systemClock();

} // namespace sudoduel
