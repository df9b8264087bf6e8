#pragma once

#include "net/wire/identity.h"

#include <QString>

#include <cstdint>
#include <tuple>

namespace sudoduel {

/// What someone is doing. The numbers travel.
enum class Activity : std::uint8_t {
    Free,
    Practising,
    /// In a match with no other person, which they may give up for a challenge.
    PlayingAlone,
    /// In a room that others can find, between matches.
    Hosting,
    /// With other people, and not to be disturbed.
    Playing,
    /// Has not touched the game for some minutes.
    Away,
};

constexpr bool takesChallenges(Activity activity)
{
    return activity != Activity::Playing;
}

/// What a badge is drawn from.
struct Badge
{
    PublicKey key;
    /// Which of the key's badges its owner has chosen.
    std::uint8_t variant = 0;

    bool operator==(const Badge &) const = default;
};

/// What a player says of themselves to those nearby.
struct Presence
{
    QString name;
    std::uint8_t badgeVariant = 0;
    Activity activity = Activity::Free;

    static auto fields(auto &self) { return std::tie(self.name, self.badgeVariant, self.activity); }
    bool isValid() const;
    bool operator==(const Presence &) const = default;
};

} // namespace sudoduel
