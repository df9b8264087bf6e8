#pragma once

#include "app/desktop/input/control.h"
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

    bool operator==(const InputState &) const = default;
};

/// Turns one player's keys and clicks into actions. It judges none of them: the rules do.
class PlayerController : public QObject
{
    Q_OBJECT

public:
    const InputState &state() const { return m_state; }

public slots:
    void setView(const sudoduel::SeatView &view);

    void press(sudoduel::Press press);
    void selectCell(sudoduel::Cell cell);
    /// Places it, or jots it if `jot` is set or jotting is on.
    void enterDigit(sudoduel::Digit digit, bool jot);
    void setJotting(bool jotting);
    void clearJottings();
    void useAbility(sudoduel::Tier tier);
    void resign();

signals:
    void acted(const sudoduel::Action &action);
    void stateChanged(const sudoduel::InputState &state);
    void menuRequested();

private:
    void setState(const InputState &state);
    void setAiming(bool aiming);

    InputState m_state;
    Loadout m_loadout;
    int m_quarterTurns = 0;
    bool m_lockIsReady = false;
};

} // namespace sudoduel
