#pragma once

#include "core/match/deal.h"
#include "core/ranking/rating.h"
#include "core/sudoku/fill_level.h"
#include "core/sudoku/technique.h"
#include "net/wire/features.h"
#include "net/wire/fields.h"
#include "net/wire/identity.h"
#include "net/wire/series.h"

#include <QString>

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

namespace sudoduel {

/// Unique within a room, and never used again.
enum class MemberId : std::int32_t {};

enum class Route : std::uint8_t { Local, Direct, Relayed };

/// Whether it may travel as a pace.
constexpr bool isPace(Pace pace)
{
    return pace >= fastestPace && pace <= slowestPace;
}

/// The nearest that may.
constexpr Pace nearestPace(Millis timeForACell)
{
    return std::clamp(timeForACell, fastestPace, slowestPace);
}

/// What a player tells a room about themselves.
struct Profile
{
    QString name;
    Loadout loadout = defaultLoadout;
    bool bot = false;
    /// Taken on trust, and used only to balance the teams of a room, which is not rated.
    int rating = static_cast<int>(Rating().value);
    /// Taken on trust where a match is not rated. The first release tells none.
    std::optional<Pace> pace;
    /// Not proved, so it serves to mute or remember someone, and never to trust them.
    std::optional<PublicKey> key;

    static auto fields(auto &self)
    {
        return wire::tie(self.name, self.loadout, self.bot, self.rating, wire::Added{self.pace},
                         wire::Added{self.key});
    }
    bool isValid() const;
    bool operator==(const Profile &) const = default;
};

/// What someone comes to a room for.
enum class Entrance : std::uint8_t { Play, PlayOrWatch };

/// Who hears a line of chat.
enum class Audience : std::uint8_t { Room, Team };

/// A guest's place in a match that a lobby has set up. Every player checks the outcome against the pairing.
struct Placing
{
    SeatIndex seat = 1;
    TeamIndex team = 0;

    static auto fields(auto &self) { return std::tie(self.seat, self.team); }
    bool isValid() const { return seat > 0 && seat < mostSeats && team >= 0 && team < teamCount; }
};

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
    /// Takes the place of the grade in Score attack and Turns.
    FillLevel fill = FillLevel::Forty;
    Circle circle = Circle::OfThree;
    std::optional<Millis> turnLimit = networkTurnLimit;
    /// The players see each other's boards, so each gets a disguise of the puzzle, and Peek becomes Rotate.
    bool sameScreen = false;
    /// Co-op and a race wait for at least so many.
    int fewestPlayers = 0;
    /// What the host would like. Room::ruleset() says what is played.
    RulesetId ruleset = RulesetId::Classic;
    /// Classic has no use for these three.
    Fairness fairness = Fairness::Even;
    /// Otherwise the time limit follows the pace.
    bool hasChosenLimit = false;
    /// For a rated match: every seat's, whatever its player says.
    std::optional<Pace> ratedPace;
    BestOf bestOf = BestOf::One;

    /// Whether there is a choice of rules. A race is always Standard, and the other modes Classic.
    bool allowsStandard() const { return ruleOf(mode).isHeadToHead(); }
    bool wantsStandard() const { return allowsStandard() && ruleset != RulesetId::Classic; }
    /// A puzzle that the host has chosen, or whose grade they have, is played as it is by everyone.
    bool hasChosenPuzzle() const { return puzzle || grade; }

    static auto fields(auto &self)
    {
        return wire::tie(self.mode, self.limit, self.abilities, self.grade, self.puzzle, self.watchers,
                         self.fill, self.circle, self.turnLimit, self.sameScreen, self.fewestPlayers,
                         wire::Added{self.ruleset}, wire::Added{self.fairness},
                         wire::Added{self.hasChosenLimit}, wire::Added{self.ratedPace},
                         wire::Added{self.bestOf});
    }
    bool isValid() const;
    bool operator==(const RoomSettings &) const = default;
};

struct Member
{
    MemberId id{};
    Profile profile;
    /// One of the mode's sides. A race has one, and gives each seat a team of its own only in the setup.
    TeamIndex team = 0;
    bool ready = false;
    /// How they reach the host.
    Route route = Route::Local;
    /// What the host orders the members by; it does not travel.
    int place = 0;
    /// What their release and the host's both have.
    Features features;

    static auto fields(auto &self)
    {
        return wire::tie(self.id, self.profile, self.team, self.ready, self.route,
                         wire::Added{self.features});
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
    /// Starts again when the mode, the sides or the length of the series change, and when someone leaves.
    Series series;

    const ModeRule &rule() const { return ruleOf(settings.mode); }
    int capacity() const { return rule().mostSeats; }
    bool isFull() const { return std::ssize(members) >= capacity(); }
    /// The team that the member in that seat has in the next match.
    TeamIndex teamOf(SeatIndex seat) const { return rule().hasPlaces ? seat : members[seat].team; }
    /// Whether the members are enough for a match, and evenly divided.
    bool canStart() const;
    std::optional<SeatIndex> seatOf(MemberId id) const;
    /// The first member whose release is too old for those features; null if nobody's is.
    const Member *whoLacks(Features needed) const;
    /// Those that the host would like, if the mode and every member's release allow them; otherwise Classic.
    RulesetId ruleset() const;
    /// Whether the next match gives a slower player more clues.
    bool evensMatches() const;

    static auto fields(auto &self)
    {
        return wire::tie(self.revision, self.settings, self.members, wire::Added{self.series});
    }
    bool isValid() const { return std::ssize(members) <= capacity(); }
    bool operator==(const Room &) const = default;
};

} // namespace sudoduel
