#pragma once

#include "core/match/enum_table.h"
#include "core/vocabulary.h"

#include <array>
#include <cstdint>

namespace sudoduel {

/// Their numbers are part of the protocol, so a new one goes last.
enum class Mode : std::uint8_t { Duel, TwoVsTwo, ThreeVsThree, Coop, ScoreAttack, Turns, Sudokill, Race };

/// Which rules say what a digit does.
enum class Play : std::uint8_t {
    /// It is right or wrong by the puzzle's one solution, and everyone plays at once.
    Race,
    /// It is valid if the grid can still be completed.
    Scored,
    /// It only must not clash.
    Sudokill,
};

/// What a room can ask of the puzzle that is drawn for it.
enum class PuzzleDraw : std::uint8_t {
    /// Nothing.
    DuelPuzzle,
    /// A grade, instead of a duel puzzle.
    ByGrade,
    ByFillLevel,
};

/// What tells the modes apart. Code outside the rules asks these questions, and names no mode.
struct ModeRule
{
    Mode mode;
    /// The name used in files and on the command line.
    std::string_view id;
    Play play;
    int teams;
    int fewestSeats;
    int mostSeats;
    PuzzleDraw puzzleDraw = PuzzleDraw::DuelPuzzle;
    /// Otherwise all fill one grid.
    bool hasOwnGrids = false;
    bool hasAbilities = false;
    /// Otherwise the clock counts up, and a list of commands that stops early is not over.
    bool hasTimeLimit = false;
    bool canBeRated = false;
    /// Nobody waits for a turn, and TurnState is not used.
    bool isSimultaneous = false;
    /// Each seat ends with a Score, which may set a record.
    bool hasScores = false;
    /// Each seat is a team of its own, so `teams` is only the most that there can be. The match goes on
    /// after the first finish, until everyone has a place; see places.h.
    bool hasPlaces = false;

    /// Teams race each other. To know of grids, abilities, the time limit or ratings, ask for those.
    constexpr bool isContest() const { return play == Play::Race && teams > 1; }
    constexpr bool hasTurns() const { return play != Play::Race && teams > 1; }
    constexpr bool hasTeammates() const { return mostSeats > teams; }
    constexpr bool isTeamContest() const { return isContest() && hasTeammates(); }
    constexpr bool isHeadToHead() const { return isContest() && !hasPlaces; }
    /// The match can go on without one of its players.
    constexpr bool outlastsAPlayer() const { return hasTeammates() || hasPlaces; }
    /// How many sides a room's members can choose from.
    constexpr int sides() const { return hasPlaces ? 1 : teams; }
};

/// The row of a mode in which two teams of `teamSize` race each other.
constexpr ModeRule contestRule(Mode mode, std::string_view id, int teamSize)
{
    return {.mode = mode,
            .id = id,
            .play = Play::Race,
            .teams = 2,
            .fewestSeats = 2 * teamSize,
            .mostSeats = 2 * teamSize,
            .puzzleDraw = PuzzleDraw::ByGrade,
            .hasOwnGrids = true,
            .hasAbilities = true,
            .hasTimeLimit = true,
            .canBeRated = true,
            .isSimultaneous = true};
}

constexpr int mostSeatsInRace = 16;

/// In the order of the enum.
inline constexpr auto modeRules = std::to_array<ModeRule>({
    contestRule(Mode::Duel, "duel", 1),
    contestRule(Mode::TwoVsTwo, "2v2", 2),
    contestRule(Mode::ThreeVsThree, "3v3", 3),
    {.mode = Mode::Coop,
     .id = "coop",
     .play = Play::Race,
     .teams = 1,
     .fewestSeats = 2,
     .mostSeats = 6,
     .puzzleDraw = PuzzleDraw::ByGrade,
     .isSimultaneous = true},
    {.mode = Mode::ScoreAttack,
     .id = "score-attack",
     .play = Play::Scored,
     .teams = 1,
     .fewestSeats = 1,
     .mostSeats = 1,
     .puzzleDraw = PuzzleDraw::ByFillLevel,
     .hasScores = true},
    {.mode = Mode::Turns,
     .id = "turns",
     .play = Play::Scored,
     .teams = 2,
     .fewestSeats = 2,
     .mostSeats = 2,
     .puzzleDraw = PuzzleDraw::ByFillLevel,
     .hasScores = true},
    {.mode = Mode::Sudokill,
     .id = "sudokill",
     .play = Play::Sudokill,
     .teams = 2,
     .fewestSeats = 2,
     .mostSeats = 2},
    {.mode = Mode::Race,
     .id = "race",
     .play = Play::Race,
     .teams = mostSeatsInRace,
     .fewestSeats = 3,
     .mostSeats = mostSeatsInRace,
     .puzzleDraw = PuzzleDraw::ByGrade,
     .hasOwnGrids = true,
     .hasAbilities = true,
     .hasTimeLimit = true,
     .isSimultaneous = true,
     .hasPlaces = true},
});
static_assert(isInEnumOrder(modeRules, &ModeRule::mode));

/// In a mode without places.
constexpr int mostSeats = 6;

constexpr const ModeRule &ruleOf(Mode mode)
{
    return modeRules[indexOf(mode)];
}

constexpr std::string_view idOf(Mode mode)
{
    return ruleOf(mode).id;
}

constexpr std::optional<Mode> modeFromId(std::string_view id)
{
    for (const ModeRule &rule : modeRules) {
        if (rule.id == id)
            return rule.mode;
    }
    return std::nullopt;
}

} // namespace sudoduel
