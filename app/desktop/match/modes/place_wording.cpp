#include "app/desktop/match/modes/place_wording.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "core/match/places.h"

namespace sudoduel {

QString PlaceWording::place(int place, int seats)
{
    return tr("Place %1 of %2").arg(place).arg(seats);
}

QString PlaceWording::ownPlace(const SeatView &view)
{
    return view.own().hasDroppedOut ? tr("You dropped out")
                                    : place(view.own().place, static_cast<int>(view.players.size()));
}

QString PlaceWording::change(const SeatView &before, const SeatView &view)
{
    const PlayerView &own = view.own();
    if (own.isOutOfRace())
        return tr("%1. Now you watch the others.").arg(ownPlace(view));
    // Places change with nearly every move, so the rest wait for the player's own next cell.
    const bool isNews = own.filled > before.own().filled || before.own().place == 1;
    return isNews && own.place != before.own().place ? ownPlace(view) + u'.' : QString();
}

QString PlaceWording::ending(const MatchState &state, const Outcome &outcome, const QString &winner)
{
    if (const std::optional<Millis> finish = finishTimeOf(state, raceOrder(state).front())) {
        const QString first =
            OutcomeWording::tr("%1 filled the grid first, in %2.").arg(winner, Wording::clock(*finish));
        return outcome.reason == EndReason::Left
                   ? first + u' ' + OutcomeWording::tr("Broken off after %1.").arg(Wording::clock(outcome.at))
                   : first;
    }
    return outcome.reason == EndReason::Time
               ? OutcomeWording::tr(
                     "Time ran out, and %1 was further along. Each mistake counts as a cell less.")
                     .arg(winner)
               : tr("Everyone else dropped out.");
}

} // namespace sudoduel
