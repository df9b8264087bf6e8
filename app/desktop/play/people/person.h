#pragma once

#include "net/wire/presence.h"

namespace sudoduel {

/// Someone on the Play screen, or in a challenge.
struct Person
{
    PublicKey key;
    Presence presence;
    /// They have shown, just now and at this address, that the key is theirs; or a lobby vouches for it. Only
    /// then are they taken for a friend.
    bool isProven = false;
    /// False for a friend whom a lobby lists although their game is closed.
    bool isOnline = true;
    /// Their IPv4 address, if they are nearby.
    std::uint32_t host = 0;
    int unreadMessages = 0;

    Badge badge() const { return {key, presence.badgeVariant}; }
    bool operator==(const Person &) const = default;
};

} // namespace sudoduel
