#pragma once

#include "core/match/advice.h"

#include <QCoreApplication>

namespace sudoduel {

/// One thing to do better, in the user's language: what happened, and what to try. It blames nobody.
class AdviceWording
{
    Q_DECLARE_TR_FUNCTIONS(AdviceWording)

public:
    /// For `self` or, with none, for each of up to two people, by name and on a line of their own. Empty if
    /// the match was no race, or too short to tell by.
    static QString of(const Replay &replay, std::optional<SeatIndex> self);

private:
    static QString of(const advice::AvoidMistakes &advice);
    static QString of(const advice::SpendPoints &advice);
    static QString of(const advice::ScanBoxes &advice);
    static QString forSeat(const Replay &replay, SeatIndex seat);
};

} // namespace sudoduel
