#pragma once

#include "core/match/command.h"
#include "core/puzzle/unit.h"

#include <variant>
#include <vector>

namespace sudoduel {

/// Why the rules forbid a command.
enum class Refusal : std::uint8_t {
    NotStarted,
    MatchOver,
    CellFilled,
    Frozen,
    DigitLocked,
    NotBrought,
    CoolingDown,
    TooFewPoints,
    AlreadyShielded,
    NoDigitChosen,
    WrongTarget,
    NotYourGrid,
    NotInThisMode,
    ThrowFirst,
    AlreadyThrown,
    NotYourTurn,
    NothingToAgreeTo,
    OutOfReach,
    TargetRecovering,
};

namespace event {

struct Filled
{
    Cell cell;
    int points = 0;
    bool byHint = false;
};

struct Mistaken
{
    Cell cell;
    /// Absent for those who may not see it.
    std::optional<Digit> digit;
    Millis freeze{};
    /// The points that it gave the other side.
    int reward = 0;
    /// How many of a rival's cells it filled.
    int forfeit = 0;
};

struct UnitCompleted
{
    Unit unit;
    int points = 0;
};

struct AbilityUsed
{
    Ability ability = Ability::Peek;
    SeatIndex target = 0;
    bool blocked = false;
};

struct Refused
{
    Action action;
    Refusal reason = Refusal::MatchOver;
};

struct Passed
{
    bool timedOut = false;
};

} // namespace event

/// Something worth showing that a command caused. The state never depends on events.
struct Event
{
    SeatIndex seat = 0;
    std::variant<event::Filled, event::Mistaken, event::UnitCompleted, event::AbilityUsed, event::Refused,
                 event::Passed>
        what;
    /// The seat on whose grid it happened, which is a teammate's for a helper.
    SeatIndex grid = seat;
};

using Events = std::vector<Event>;

} // namespace sudoduel
