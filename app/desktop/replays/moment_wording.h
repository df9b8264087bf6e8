#pragma once

#include "core/match/review.h"
#include "core/sudoku/hints.h"

#include <QCoreApplication>
#include <QStringList>

namespace sudoduel {

/// One seat's review in the user's language.
class MomentWording
{
    Q_DECLARE_TR_FUNCTIONS(MomentWording)

public:
    /// `setup` must outlive it. `isSelf` says that the reader played this seat.
    MomentWording(const Setup &setup, SeatIndex seat, bool isSelf);

    static QString pace(const SeatReview &review);
    /// When, what and the cost, in a word or two each.
    static QStringList row(const Moment &moment);
    QString story(const Moment &moment) const;
    /// What the shading means. Empty if nothing is shaded.
    static QString openCells(const HintGrid &hints);

private:
    static QString cost(const moment::AbilityUse &use);
    QStringList ofPause(const moment::Pause &pause) const;
    static QStringList ofMistake(const moment::Mistake &mistake);
    QStringList ofAbility(const moment::AbilityUse &use) const;
    QStringList ofSpell(const Spell &spell, SeatIndex seat) const;
    QString nameOf(SeatIndex seat) const;
    static QString seconds(Millis time);

    const Setup &m_setup;
    SeatIndex m_seat;
    bool m_isSelf;
};

} // namespace sudoduel
