#pragma once

#include "core/tournament/fixture.h"

#include <string>
#include <variant>

namespace sudoduel {

enum class Attendance : std::uint8_t { In, Left, Removed };

struct Entrant
{
    /// Whatever tells one from another.
    std::string key;
    /// UTF-8.
    std::string name;
    bool bot = false;
    /// Of a bot that the tournament runs itself, from 1.
    std::optional<int> houseNumber;
    Attendance attendance = Attendance::In;

    bool operator==(const Entrant &) const = default;
};

// What can happen to a tournament. Whatever a clock or a check decides is one of these, so the list says all.
namespace tournament_event {

/// Also for one who comes back, or has a new name.
struct Entered
{
    Entrant entrant;
};

/// Before the start, this and Removed take the entrant off the list, and those after them move up.
struct Left
{
    EntrantIndex entrant = 0;
};

struct Removed
{
    EntrantIndex entrant = 0;
};

struct Started
{};

struct Paused
{};

struct Resumed
{};

/// No more matches start.
struct Closed
{};

/// A match begins: of a fixture that is due, or of a new one in an arena.
struct Paired
{
    EntrantIndex first = 0;
    EntrantIndex second = 0;
};

/// The fixture's running match had this result.
struct Played
{
    FixtureIndex fixture = 0;
    FixtureResult result = FixtureResult::Drawn;
};

/// The fixture's running match came to nothing.
struct Failed
{
    FixtureIndex fixture = 0;
    /// It was none of the players' doing, and does not use up one of their tries.
    bool isExcused = false;
};

/// One side of a fixture that is due did not turn up, or neither did.
struct Missed
{
    FixtureIndex fixture = 0;
    bool firstCame = false;
    bool secondCame = false;
};

struct Corrected
{
    FixtureIndex fixture = 0;
    /// Nothing to have it played again, or in an arena to strike it out.
    std::optional<FixtureResult> result;
};

} // namespace tournament_event

using TournamentEvent =
    std::variant<tournament_event::Entered, tournament_event::Left, tournament_event::Removed,
                 tournament_event::Started, tournament_event::Paused, tournament_event::Resumed,
                 tournament_event::Closed, tournament_event::Paired, tournament_event::Played,
                 tournament_event::Failed, tournament_event::Missed, tournament_event::Corrected>;

} // namespace sudoduel
