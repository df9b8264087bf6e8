#pragma once

#include "core/match/match.h"
#include "tests/support/fixtures.h"

namespace sudoduel::test {

/// A match that the test plays, with a second between its moves.
struct Script
{
    explicit Script(const Setup &setup)
        : replay{setup, {}}
        , match(setup)
    {}

    Events play(SeatIndex seat, const Action &action)
    {
        now += 1s;
        return match.apply(replay.commands.emplace_back(Command{now, now, seat, action}));
    }

    Cell nextCellOf(SeatIndex seat) const { return match.state().seats[seat].grid.emptyCells().first(); }

    void fill(SeatIndex seat, int cells)
    {
        for (int count = 0; count < cells; ++count)
            play(seat, rightMove(nextCellOf(seat)));
    }

    Replay replay;
    Match match;
    Millis now{};
};

/// Blue leads, Red slips and then overtakes, uses Peek, and wins.
inline Replay comeback()
{
    Script script(exampleSetup());
    script.fill(blue, 5);
    script.play(red, wrongMove(script.nextCellOf(red)));
    script.now += 2s;
    script.fill(red, 20);
    script.play(red, action::UseAbility{Ability::Peek});
    script.fill(red, gridOf(exampleLine).emptyCells().size() - 20);
    return script.replay;
}

} // namespace sudoduel::test
