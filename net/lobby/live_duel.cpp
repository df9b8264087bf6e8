#include "net/lobby/live_duel.h"

namespace sudoduel {
namespace {

int wholeSecondsIn(Millis time)
{
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(std::max(time, 0ms)).count());
}

LiveBoard liveBoardOf(const PlayerView &player, Millis now)
{
    LiveBoard board{bitsOf(player.cellsThatAre(CellKind::Clue)),
                    bitsOf(player.cellsThatAre(CellKind::Entry))};
    Period latest;
    for (const AbilityRule &rule : abilityRules) {
        const Period period = player.effects.periodOf(rule.ability);
        // Peek is kept on the seat that looks, whom it does no harm.
        if (rule.hostile && rule.ability != Ability::Peek && period.contains(now)
            && period.since >= latest.since) {
            board.hit = rule.ability;
            latest = period;
        }
    }
    board.frozen = player.effects.freeze.contains(now);
    if (board.frozen || board.hit)
        board.secondsLeft = wholeSecondsIn((board.frozen ? player.effects.freeze : latest).until - now);
    return board;
}

} // namespace

LiveDuel liveDuelOf(const SeatView &view)
{
    LiveDuel duel{.secondsLeft = wholeSecondsIn(view.limit - std::max(view.now, 0ms))};
    for (const PlayerView &player : view.players)
        duel.boards.push_back(liveBoardOf(player, view.now));
    return duel;
}

} // namespace sudoduel
