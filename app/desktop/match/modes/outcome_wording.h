#pragma once

#include "core/match/match.h"

#include <QCoreApplication>

namespace sudoduel {

/// How a match ended, in the user's language.
class OutcomeWording
{
    Q_DECLARE_TR_FUNCTIONS(OutcomeWording)

public:
    /// The match must outlive it.
    explicit OutcomeWording(const Match &match);

    /// `self` is absent for an onlooker, and for two at one screen.
    QString headline(std::optional<SeatIndex> self) const;
    QString explanation() const;
    /// Both in a few words, for a list.
    QString brief() const;

    /// A word or two to lay across a board. The view must have its outcome.
    static QString banner(const SeatView &view, bool isPersonal);
    /// Its one player, or "Ann's team".
    static QString nameOf(const Setup &setup, TeamIndex team);

private:
    QString ofSolved() const;
    QString ofTimeOut() const;
    QString winner() const { return nameOf(m_state.setup(), *m_outcome.winner); }
    QString loser() const { return nameOf(m_state.setup(), 1 - *m_outcome.winner); }

    const MatchState &m_state;
    Outcome m_outcome;
};

} // namespace sudoduel
