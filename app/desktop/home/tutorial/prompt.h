#pragma once

#include "app/desktop/home/tutorial/tutorial_duel.h"
#include "app/desktop/match/controllers/player_controller.h"

#include <QCoreApplication>

namespace sudoduel {

class KeyMap;

/// What the coach says and points at.
struct Prompt
{
    Q_DECLARE_TR_FUNCTIONS(Prompt)

public:
    /// A part of the match screen other than the board.
    enum class Part : std::uint8_t { None, KeypadKey, JotSwitch, AbilityCard };

    static Prompt of(const Lesson &lesson, const SeatView &view, const InputState &input, const KeyMap &keys);

    QString title;
    QString text;
    /// What to press, by the keys and buttons as they are bound. Empty if the player is on their own.
    QString instruction;

    std::optional<Cell> cell;
    /// That which the cell completes.
    std::optional<Unit> unit;
    Part part = Part::None;
    /// For Part::KeypadKey.
    Digit digit;
    bool pointsAtScore = false;

    bool operator==(const Prompt &) const = default;

private:
    void explain(Lesson::Step step, const SeatView &view);
    void instruct(const Lesson &lesson, const InputState &input, const KeyMap &keys);
    void instructDigit(const Single &single, bool jots, const KeyMap &keys);
    void addForController(const KeyMap &keys, const QString &how);
};

} // namespace sudoduel
