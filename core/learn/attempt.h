#pragma once

#include "core/learn/drill_answer.h"

namespace sudoduel {

/// How much of an exercise's answer has been shown.
enum class Reveal : std::uint8_t { Nothing, Nudge, Pattern, Reasoning };

/// One player's go at one exercise, which lasts until it is solved.
class Attempt
{
public:
    explicit Attempt(Exercise exercise);

    /// Does nothing once it is solved.
    void answer(Candidate move);
    /// Shows a little more. After the reasoning, that is the move itself.
    void revealMore();

    const Exercise &exercise() const { return m_exercise; }
    Reveal revealed() const { return m_revealed; }
    /// The latest, unless more has been shown since.
    const std::optional<DrillAnswer> &lastAnswer() const { return m_lastAnswer; }
    bool isSolved() const { return m_lastAnswer && m_lastAnswer->isRight(); }
    /// The right answer whose reasoning is to be seen: the player's own, or the one that has been shown.
    std::optional<DrillAnswer> explained() const;
    /// Whether it was solved before any mistake, and with no more than a nudge. Nothing while that is open.
    std::optional<bool> outcome() const { return m_outcome; }

private:
    Exercise m_exercise;
    Reveal m_revealed = Reveal::Nothing;
    std::optional<DrillAnswer> m_lastAnswer;
    std::optional<bool> m_outcome;
};

} // namespace sudoduel
