#pragma once

#include "core/vocabulary.h"

#include <cstdint>

// Every bound on what another program can make this one do. docs/protocol.md lists them.

namespace sudoduel::limits {

constexpr std::uint16_t firstGamePort = 9980;
constexpr std::uint16_t lastGamePort = 9990;

/// In UTF-16 code units.
constexpr int nameLength = 24;
constexpr int chatLength = 200;
constexpr int passwordLength = 128;

/// What one link may do before it is closed.
struct Traffic
{
    int frameBytes = 0;
    int framesPerSecond = 0;
    /// Frames that may arrive together, as they do after a stall.
    int frameBurst = 0;
    /// Bytes that may wait for a peer that does not read.
    int unsentBytes = 0;
};

/// The record for typing is below 30 keys a second.
constexpr Traffic fromGuest{2048, 50, 600, 256 * 1024};
/// A host passes on what every guest sends.
constexpr Traffic fromHost{8192, 500, 6000, 256 * 1024};

constexpr int commandsPerSeat = 10'000;
constexpr int gameConnectionsPerAddress = 32;

/// From connecting to saying who one is.
constexpr Millis greetingTime = 10s;
constexpr Millis dialTime = 8s;
constexpr Millis revealTime = 10s;
/// How long a host waits for guests to confirm the final state.
constexpr Millis confirmTime = 2s;

constexpr Millis pingInterval = 1s;
constexpr Millis unstableAfter = 2s;
constexpr Millis goneAfter = 30s;

} // namespace sudoduel::limits
