#pragma once

#include "core/puzzle/cell.h"
#include "core/puzzle/digit.h"

#include <QStringList>

#include <optional>
#include <vector>

class QKeyEvent;

namespace sudoduel {

/// Everything that a key can be bound to.
enum class Control : std::uint8_t {
    Digit1,
    Digit2,
    Digit3,
    Digit4,
    Digit5,
    Digit6,
    Digit7,
    Digit8,
    Digit9,
    Up,
    Down,
    Left,
    Right,
    ToggleJotting,
    ClearJottings,
    BasicAbility,
    AdvancedAbility,
    EliteAbility,
    Hint,
    Check,
    Margin,
    Pause,
    Back,
};

constexpr std::optional<Digit> digitOf(Control control)
{
    return Digit::checked(static_cast<int>(control) + 1);
}

/// Where a movement control leads from a cell, wrapping at the edges; nothing for other controls.
std::optional<Cell> moved(Cell cell, Control control);

struct Press
{
    Control control = Control::Back;
    /// Shift turns a digit into a jotting.
    bool shifted = false;
    /// In practice, Ctrl turns a digit into a corner mark.
    bool withCtrl = false;

    bool operator==(const Press &) const = default;
};

/// A key by its place on the keyboard, whatever is printed on it.
struct PhysicalKey
{
    /// As X11 and Wayland number it.
    quint32 scanCode = 0;
    /// What it is on a US layout; used where there are no scan codes.
    Qt::Key key = Qt::Key_unknown;
};

struct Binding
{
    Control control;
    PhysicalKey key;
    bool withCtrl = false;
};

/// The one table from keys to controls.
class KeyMap
{
public:
    enum class Scope : std::uint8_t { Duel, Practice };

    /// The default bindings.
    explicit KeyMap(Scope scope = Scope::Duel);

    /// Only movement repeats when a key is held: a repeated digit would be a second mistake.
    std::optional<Press> pressFor(const QKeyEvent &event) const;
    /// The name of each key that is bound to the control, such as "Ctrl+1".
    QStringList labelsOf(Control control) const;

private:
    std::vector<Binding> m_bindings;
};

} // namespace sudoduel
