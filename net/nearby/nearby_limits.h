#pragma once

#include "core/vocabulary.h"

// Every bound on presence and challenges on a local network. docs/protocol.md lists them.

namespace sudoduel::limits {

constexpr Millis announceInterval = 2500ms;
/// However often newcomers arrive or the player changes.
constexpr Millis shortestAnnounceInterval = 1250ms;
/// On a network where nobody seems to listen.
constexpr Millis lonelyAnnounceInterval = 10s;
/// Two announcements in a row may be lost.
constexpr Millis presenceExpiry = 8s;
/// How old the stamp that a letter quotes may be.
constexpr Millis letterLife = 15s;

/// Friends are listed beyond both.
constexpr int neighbours = 256;
constexpr int neighboursPerAddress = 80;

/// What is read from one sender. The rest is dropped before any signature is checked.
struct Datagrams
{
    int perSecond = 0;
    int burst = 0;
};

constexpr Datagrams fromNeighbour{8, 32};
constexpr Datagrams fromUnlistedAddress{64, 128};
constexpr Datagrams fromAllUnlisted{256, 512};

constexpr Millis challengeRepeat = 500ms;
constexpr Millis challengeSilence = 4s;
constexpr Millis challengeLife = 30s;
/// From accepting to the start of the match. The guest waits longer, so that it is the host who gives up.
constexpr Millis challengeHostWait = 8s;
constexpr Millis challengeGuestWait = 12s;
/// Someone who was declined is declined unseen for so long.
constexpr Millis challengePause = 10s;
/// A player is shown so many challenges from strangers, and after them one in each `challengePause`. Friends
/// have as many again.
constexpr int challengesInBurst = 5;

} // namespace sudoduel::limits
