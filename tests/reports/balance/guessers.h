#pragma once

#include "tests/support/simulation.h"

#include <string_view>

namespace sudoduel::test {

/// A way of guessing. Whenever it does not guess, an honest player of the same pace plays for it.
struct GuessingStyle
{
    enum class Choice : std::uint8_t {
        /// The missing digits of the fullest row or column, in a cell of it.
        FullestLine,
        /// One of the two candidates of a cell that has only two.
        TwoCandidates,
    };
    enum class When : std::uint8_t {
        Always,
        /// It has found nothing for one and a half times its pace.
        Stuck,
        /// In the last fifth of its puzzle.
        AtTheEnd,
    };

    std::string_view name;
    Choice choice = Choice::FullestLine;
    When when = When::Always;
    /// It stops guessing once it has made this many mistakes.
    int mostMistakes = std::numeric_limits<int>::max();
};

std::span<const GuessingStyle> guessingStyles();

/// It looks for 0.4 of its pace before each guess, and uses abilities as a bot does. It adds one to
/// `guessedCells`, which must outlive it, for each cell that it tries.
Player guesser(const GuessingStyle &style, Pace pace, Player honest, std::uint64_t seed, int &guessedCells);

} // namespace sudoduel::test
