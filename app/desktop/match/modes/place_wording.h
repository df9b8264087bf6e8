#pragma once

#include "core/match/seat_view.h"

#include <QCoreApplication>

namespace sudoduel {

/// The places of a race in the user's language.
class PlaceWording
{
    Q_DECLARE_TR_FUNCTIONS(PlaceWording)

public:
    /// "Place 3 of 16".
    static QString place(int place, int seats);
    /// The same for the view's own seat, or that it has dropped out.
    static QString ownPlace(const SeatView &view);
    /// For a screen reader: what is new about the place of the own seat, which was racing `before`. Empty for
    /// what is not worth saying.
    static QString change(const SeatView &before, const SeatView &view);
    /// Why a race that has a winner ended.
    static QString ending(const MatchState &state, const Outcome &outcome, const QString &winner);
};

} // namespace sudoduel
