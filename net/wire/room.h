#pragma once

#include "core/match/setup.h"
#include "core/sudoku/technique.h"

#include <QString>

#include <optional>
#include <tuple>
#include <vector>

namespace sudoduel {

/// Unique within a room, and never used again.
enum class MemberId : std::int32_t {};

enum class Route : std::uint8_t { Local, Direct, Relayed };

/// What a player tells a room about themselves.
struct Profile
{
    QString name;
    Loadout loadout = defaultLoadout;
    bool bot = false;

    static auto fields(auto &self) { return std::tie(self.name, self.loadout, self.bot); }
    bool isValid() const;
    bool operator==(const Profile &) const = default;
};

/// What someone comes to a room for.
enum class Entrance : std::uint8_t { Play, PlayOrWatch };

/// What the host decides.
struct RoomSettings
{
    Mode mode = Mode::Duel;
    Millis limit = defaultTimeLimit;
    bool abilities = true;
    /// With neither a grade nor a puzzle, a duel puzzle is drawn. A puzzle overrides a grade.
    std::optional<Grade> grade;
    std::optional<Grid> puzzle;
    /// Whether those who find the room full may watch.
    bool watchers = true;

    static auto fields(auto &self)
    {
        return std::tie(self.mode, self.limit, self.abilities, self.grade, self.puzzle, self.watchers);
    }
    bool isValid() const;
    bool operator==(const RoomSettings &) const = default;
};

struct Member
{
    MemberId id{};
    Profile profile;
    TeamIndex team = 0;
    bool ready = false;
    /// How they reach the host.
    Route route = Route::Local;

    static auto fields(auto &self)
    {
        return std::tie(self.id, self.profile, self.team, self.ready, self.route);
    }
    bool isValid() const { return team >= 0 && team < teamCount; }
    bool operator==(const Member &) const = default;
};

struct Room
{
    /// Rises whenever ready marks are withdrawn, so that nobody agrees to terms that they have not seen.
    int revision = 0;
    RoomSettings settings;
    /// In seat order, the host first.
    std::vector<Member> members;

    int capacity() const { return teamCount * teamSizeOf(settings.mode); }
    bool isFull() const { return std::ssize(members) >= capacity(); }
    std::optional<SeatIndex> seatOf(MemberId id) const;

    static auto fields(auto &self) { return std::tie(self.revision, self.settings, self.members); }
    bool isValid() const { return std::ssize(members) <= capacity(); }
    bool operator==(const Room &) const = default;
};

} // namespace sudoduel
