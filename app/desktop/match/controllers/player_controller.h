#pragma once

#include "app/desktop/kit/input/control.h"
#include "core/match/seat_view.h"

#include <QObject>

namespace sudoduel {

/// What a player's hands are doing; no part of the match.
struct InputState
{
    Cell cursor;
    bool jotting = false;
    /// The next digit is the one to lock.
    bool aimingLock = false;
    /// In teams and races, who gets abilities instead of the rival or oneself. For a player who is out of a
    /// race, whom they watch.
    std::optional<SeatIndex> target;
    /// Once their own grid is full, the teammate on whose grid they work.
    std::optional<SeatIndex> helped;

    bool operator==(const InputState &) const = default;
};

/// Turns one player's keys and clicks into actions. It judges none of them: the rules do.
class PlayerController : public QObject
{
    Q_OBJECT

public:
    const InputState &state() const { return m_state; }
    /// It has no players until one has been set.
    const SeatView &view() const { return m_view; }

public slots:
    void setView(const sudoduel::SeatView &view);

    void press(sudoduel::Press press);
    void selectCell(sudoduel::Cell cell);
    /// Places it, or jots it if `jot` is set or jotting is on. During a throw it picks a gesture.
    void enterDigit(sudoduel::Digit digit, bool jot);
    void setJotting(bool jotting);
    void clearJottings();
    void useAbility(sudoduel::Tier tier);
    /// Picking the same seat again goes back to the rival and oneself.
    void pick(sudoduel::SeatIndex seat);
    /// A hint in Score attack, and a pass in Turns.
    void takeAid();
    /// Offers or agrees to, or leaves it to solveRequested() if there is nobody else to ask.
    void askToSolve();

signals:
    void acted(const sudoduel::Action &action);
    void stateChanged(const sudoduel::InputState &state);
    void menuRequested();
    void chatRequested();
    void solveRequested();

private:
    void pickNext();
    /// Of the others who are still racing, the next in the order of places. After nobody comes the first.
    std::optional<SeatIndex> racerAfter(std::optional<SeatIndex> seat) const;
    bool isTeammate(SeatIndex seat) const;
    bool isReady(Ability ability) const;
    std::optional<SeatIndex> targetOf(Ability ability) const;
    std::optional<SeatIndex> whomToHelp(const InputState &state) const;
    /// Takes what of it the view allows.
    void setState(InputState state);

    template <typename Value>
    void change(Value InputState::*field, const std::type_identity_t<Value> &value)
    {
        InputState state = m_state;
        state.*field = value;
        setState(state);
    }

    InputState m_state;
    /// The ability that the next digit is for, while the state says that it is aiming.
    Ability m_aimed{};
    SeatView m_view;
};

} // namespace sudoduel
