#pragma once

#include "net/wire/limits.h"

// The bounds on presence, challenges, messages and feedback in a lobby. docs/protocol.md lists them.

namespace sudoduel::limits {

constexpr int friendsWatched = 100;
constexpr int keysBlocked = 500;
/// Changes of presence are gathered, and passed on no more often.
constexpr Millis friendsInterval = 1s;

constexpr Millis lobbyChallengeTime = 30s;
constexpr int challengesAwaitingOne = 5;
constexpr Rate challengesFromOne{5s, 10};
constexpr Rate challengesToOne{2s, 20};

constexpr Rate messagesFromOne{2s, 30};
constexpr Rate messagesToOne{500ms, 100};
/// Each is a write to the disk, and keys cost nothing, so the whole lobby has a limit too.
constexpr Rate messagesInLobby{10ms, 500};
constexpr int messagesWaitingFromOne = 20;
constexpr int messagesWaitingForOne = 200;
constexpr int messagesWaiting = 100'000;
constexpr Millis messageLifetime = 24h * 30;
constexpr int messagesPerFrame = 50;
/// In seconds since 1970: the year 3000.
constexpr std::int64_t latestPostDate = 32'503'680'000;

constexpr int feedbackLength = 1000;
constexpr int feedbackFromOneInADay = 5;
constexpr Rate feedbackInLobby{6s, 100};
constexpr int feedbackKept = 10'000;

} // namespace sudoduel::limits
