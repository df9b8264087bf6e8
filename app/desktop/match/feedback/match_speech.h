#pragma once

#include "core/match/seat_view.h"

#include <QCoreApplication>
#include <QStringList>

namespace sudoduel {

/// A match in sentences, for the player whose view it is. Only on a shared grid or in a Peek do they name a
/// digit, and rows and columns follow the screen when the board has been turned.
class MatchSpeech
{
    Q_DECLARE_TR_FUNCTIONS(MatchSpeech)

public:
    /// `view` is the one after the events. What others do on their own grids is left out.
    static QStringList of(const Events &events, const SeatView &view);
    /// The countdown, the clock, effects that have worn off and abilities that have become ready.
    static QStringList ofChange(const std::optional<SeatView> &before, const SeatView &view);
    /// The time, the cells and the points, for a player who asks.
    static QString ofStanding(const SeatView &view);
    /// Empty while the match runs.
    static QString ofOutcome(const SeatView &view);
    /// What an ability that has just reached them does, said to its target. It may be empty.
    static QString ofHit(Ability ability, const PlayerView &target);
    /// For an onlooker, to whom every player has a name.
    static QString ofOthersUse(const QString &user, const event::AbilityUsed &use);

private:
    static QString ofOwn(const Event &event, const Effects &effects);
    static QString ofSharedMove(const Event &event, const SeatView &view);
    static QString ofGestures(Circle circle);
    static QString ofTurn(const SeatView &before, const SeatView &view);
    static QString ofCompleted(Unit shown);
    static QString ofUse(SeatIndex user, const event::AbilityUsed &use, const SeatView &view);
    static QStringList ofPeeked(const SeatView &before, const SeatView &view);
    static QStringList ofWornOff(const SeatView &before, const SeatView &view);
};

} // namespace sudoduel
