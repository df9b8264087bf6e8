#pragma once

#include "core/match/ability_behaviour.h"
#include "core/match/seat_view.h"

#include <QWidget>

namespace sudoduel {

/// Where abilities leave a seat and reach it, in the pane's parent.
struct SeatPlace
{
    QPoint launch;
    /// Over its name, clear of its board.
    QRect card;
    /// Its player is at this computer.
    bool isPlayedHere = false;
};

/// What fills one half of a match's screen.
class MatchPane : public QWidget
{
public:
    using QWidget::QWidget;

    virtual void setView(const SeatView &view) = 0;
    /// Ignores what does not concern it.
    virtual void animate(const Event &event) = 0;
    /// Nothing, if the seat has no board in this pane.
    virtual std::optional<SeatPlace> placeOf(SeatIndex) const { return std::nullopt; }

    /// For a player, not an onlooker: a board that they peek at lies as their own does, so that a digit is
    /// copied to the place where it is seen.
    void followOwnTurns() { m_followsOwnTurns = true; }

protected:
    PlayerView boardShown(const SeatView &view, SeatIndex seat) const
    {
        PlayerView board = view.players[seat];
        const Effects &own = view.own().effects;
        for (const AbilityRule &rule : abilityRules) {
            if (m_followsOwnTurns && own.isRunning(rule.ability, view.now)
                && rule.behaviour->reveals(own, seat))
                board.effects.quarterTurns = own.quarterTurns;
        }
        return board;
    }

private:
    bool m_followsOwnTurns = false;
};

/// The seat on whose board an event shows.
inline SeatIndex boardOf(const Event &event)
{
    const auto *use = std::get_if<event::AbilityUsed>(&event.what);
    return use ? use->target : event.grid;
}

} // namespace sudoduel
