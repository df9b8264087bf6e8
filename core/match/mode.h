#pragma once

#include "core/vocabulary.h"

#include <array>
#include <cstdint>

namespace sudoduel {

enum class Mode : std::uint8_t { Duel, TwoVsTwo, ThreeVsThree, Coop, ScoreAttack, Turns, Sudokill };

/// Which rules say what a digit does.
enum class Play : std::uint8_t {
    /// It is right or wrong by the puzzle's one solution, and everyone plays at once.
    Race,
    /// It is valid if the grid can still be completed.
    Scored,
    /// It only must not clash.
    Sudokill,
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

    /// Teams race each other on grids of their own, with abilities, a time limit and ratings. Otherwise
    /// there is one grid and none of those.
    constexpr bool isContest() const { return play == Play::Race && teams > 1; }
    constexpr bool hasTurns() const { return play != Play::Race && teams > 1; }
    /// The match can go on without one of its players.
    constexpr bool hasTeammates() const { return mostSeats > teams; }
    constexpr bool isTeamContest() const { return isContest() && hasTeammates(); }
};

/// In the order of the enum.
inline constexpr auto modeRules = std::to_array<ModeRule>({
    {Mode::Duel, "duel", Play::Race, 2, 2, 2},
    {Mode::TwoVsTwo, "2v2", Play::Race, 2, 4, 4},
    {Mode::ThreeVsThree, "3v3", Play::Race, 2, 6, 6},
    {Mode::Coop, "coop", Play::Race, 1, 2, 6},
    {Mode::ScoreAttack, "score-attack", Play::Scored, 1, 1, 1},
    {Mode::Turns, "turns", Play::Scored, 2, 2, 2},
    {Mode::Sudokill, "sudokill", Play::Sudokill, 2, 2, 2},
});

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
