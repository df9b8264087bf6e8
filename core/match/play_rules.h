#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

namespace sudoduel {

/// What one kind of Play adds to the rules that all modes share. Each is defined in the file of its rules.
struct PlayRules
{
    /// Whether a match could be played on these clues, apart from their having an empty cell.
    std::optional<SetupError> (*findPuzzleError)(const Grid &);
    /// Adds what else is fixed for the whole match.
    void (*prepare)(Course &) = [](Course &) {};
    /// Finishes the state before the first command.
    void (*start)(MatchState &) = [](MatchState &) {};
    std::optional<Refusal> (*findRefusal)(const MatchState &, const Command &);
    /// Given every command that is not refused, after what all modes do with it.
    void (*apply)(MatchState &, const Command &, Events &);
};

extern const PlayRules racePlay, scoredPlay, sudokillPlay;

inline const PlayRules &playRulesOf(Mode mode)
{
    // In the order of Play.
    return *std::array{&racePlay, &scoredPlay, &sudokillPlay}.at(indexOf(ruleOf(mode).play));
}

} // namespace sudoduel
