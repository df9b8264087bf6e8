#pragma once

#include "core/learn/topic.h"
#include "core/sudoku/hints.h"

namespace sudoduel {

/// What a player does to answer.
enum class AnswerKind : std::uint8_t { EnterDigit, StrikeCandidate };

AnswerKind answerKindOf(Topic topic);
/// Whether its positions come with pencil marks.
bool showsCandidates(Topic topic);

/// A position that one move solves, for a lesson or a drill.
struct Exercise
{
    Topic topic;
    Grid clues;
    /// The clues, and the digits found so far.
    Grid grid;
    Grid solution;
    Candidates candidates{Grid()};
    /// What the question is about, if not the whole grid. For the rules and a naked single, that is the cell
    /// to fill. For pencil marks it is the digit that was just entered, and for links the candidate that was
    /// just ruled out.
    std::optional<Candidate> subject;
    /// Every right answer. Never empty.
    std::vector<Candidate> answers;
    /// The singles or steps that give those answers, the simplest first. The rules and pencil marks have
    /// none.
    std::vector<CellHint> uses;
};

/// Roughly where an exercise's first answer is to be found: in some units, or else among some digits.
struct Nudge
{
    UnitSet units;
    DigitSet digits;
};

Nudge nudgeFor(const Exercise &exercise);

/// A seed gives the same exercise on every platform. This searches, so it may take a moment.
Exercise exerciseFor(Topic topic, std::uint64_t seed);

/// The position that a topic's lesson draws, which is always the same. For links it is that of a short chain.
Exercise exampleFor(Topic topic);

} // namespace sudoduel
