#pragma once

#include "core/match/seat_view.h"
#include "core/people/digit_search.h"

#include <variant>
#include <vector>

// Where each player lost time. docs/replays.md gives the method, and what it cannot tell.

namespace sudoduel {

constexpr int pausesReviewed = 3;
constexpr Millis shortestPause = 3s;
/// How long, at least, the pace is measured after a hostile ability whose harm has no set end.
constexpr Millis recoveryTime = 10s;
constexpr int fewestCellsForPace = 5;

/// How a player fared while an ability acted on them, up to the end of the match.
struct Spell
{
    Millis length{};
    /// Not counting cells that Hint filled.
    int filled = 0;
    /// The length, less what those cells take at the player's usual pace; negative for a gain. Absent
    /// if they have no usual pace.
    std::optional<Millis> lost;
    /// Another spell shares some of the time, so their losses must not be added up.
    bool overlaps = false;
};

namespace moment {

/// Time in which no cell was filled. Its position has the jottings that it ended with.
struct Pause
{
    Millis length{};
    /// The part of it spent frozen or under an attack.
    Millis hindered{};
    /// Absent if Hint or the end of the match ended it.
    std::optional<Cell> endedBy;
    /// What such a position takes at the player's pace. Absent in Classic, where every cell counts the same.
    std::optional<Millis> expected;

    Millis lost() const { return length - expected.value_or(0ms); }
};

struct Mistake
{
    Cell cell;
    Digit digit;
    /// Up to the end of the match.
    Millis freeze{};
};

/// An ability that was aimed at this seat, by anyone. Its position is the one that the ability met.
struct AbilityUse
{
    Ability ability = Ability::Peek;
    SeatIndex user = 0;
    bool blocked = false;
    /// For a hostile ability that got through. That of Peek is about its user.
    std::optional<Spell> spell;
    /// What its behaviour tallies, such as the jottings that Erase wiped.
    int count = 0;
};

} // namespace moment

struct Moment
{
    Millis at{};
    /// Clues and entries.
    Grid grid;
    PerCell<DigitSet> jottings;
    std::variant<moment::Pause, moment::Mistake, moment::AbilityUse> what;
    /// The seat whose grid it is: a teammate, while this one helps them.
    SeatIndex owner = 0;
};

struct SeatReview
{
    /// The pace shown outside every spell; in Classic, the mean time per cell there. Absent if too few cells
    /// were filled there.
    std::optional<Millis> usualPace;
    /// The costliest pauses, every mistake and every ability, in the order of their times.
    std::vector<Moment> moments;
};

/// One for each seat. The replay must be of a race, with a setup that has passed findError().
std::vector<SeatReview> reviewOf(const Replay &replay);
/// Of a match that was played with other figures than its setup names.
std::vector<SeatReview> reviewOf(const Replay &replay, const Ruleset &ruleset);

/// Each of the seat's searches for a digit, for a replay as above.
std::vector<DigitSearch> searchesOf(const Replay &replay, SeatIndex seat);

/// Every board with all its digits and jottings, whatever is acting on it. Only for finished matches.
SeatView clearViewOf(const MatchState &state, Millis now);

} // namespace sudoduel
