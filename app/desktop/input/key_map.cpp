#include "app/desktop/input/key_map.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

constexpr std::array<quint32, Digit::count> numpadScanCodes{87, 88, 89, 83, 84, 85, 79, 80, 81};

constexpr PhysicalKey topRow(int digit)
{
    return {static_cast<quint32>(9 + digit), static_cast<Qt::Key>(Qt::Key_0 + digit)};
}

bool isKey(const QKeyEvent &event, PhysicalKey key)
{
#ifdef Q_OS_LINUX
    if (event.nativeScanCode() != 0)
        return event.nativeScanCode() == key.scanCode;
#endif
    return event.key() == key.key;
}

/// Nothing for a control that both have.
std::optional<KeyMap::Scope> scopeOf(Control control)
{
    if (control >= Control::BasicAbility && control <= Control::EliteAbility)
        return KeyMap::Scope::Duel;
    return control >= Control::Hint && control <= Control::Pause ? std::optional(KeyMap::Scope::Practice)
                                                                 : std::nullopt;
}

bool isMovement(Control control)
{
    return control >= Control::Up && control <= Control::Right;
}

} // namespace

std::optional<Cell> moved(Cell cell, Control control)
{
    if (!isMovement(control))
        return std::nullopt;
    const auto step = [control](int position, Control back, Control forward) {
        return (position + (control == back ? 8 : 0) + (control == forward ? 1 : 0)) % 9;
    };
    return Cell(step(cell.row(), Control::Up, Control::Down),
                step(cell.column(), Control::Left, Control::Right));
}

KeyMap::KeyMap(Scope scope)
    : m_bindings{
          {Control::Up, {111, Qt::Key_Up}},
          {Control::Left, {113, Qt::Key_Left}},
          {Control::Down, {116, Qt::Key_Down}},
          {Control::Right, {114, Qt::Key_Right}},
          {Control::Up, {25, Qt::Key_W}},
          {Control::Left, {38, Qt::Key_A}},
          {Control::Down, {39, Qt::Key_S}},
          {Control::Right, {40, Qt::Key_D}},
          {Control::ToggleJotting, {65, Qt::Key_Space}},
          {Control::ClearJottings, {22, Qt::Key_Backspace}},
          {Control::ClearJottings, {119, Qt::Key_Delete}},
          {Control::BasicAbility, topRow(1), true},
          {Control::AdvancedAbility, topRow(2), true},
          {Control::EliteAbility, topRow(3), true},
          {Control::BasicAbility, {numpadScanCodes[0], Qt::Key_1}, true},
          {Control::AdvancedAbility, {numpadScanCodes[1], Qt::Key_2}, true},
          {Control::EliteAbility, {numpadScanCodes[2], Qt::Key_3}, true},
          {Control::Hint, {43, Qt::Key_H}},
          {Control::Check, {54, Qt::Key_C}},
          {Control::Margin, {58, Qt::Key_M}},
          {Control::Pause, {33, Qt::Key_P}},
          {Control::Back, {9, Qt::Key_Escape}},
      }
{
    std::erase_if(m_bindings, [scope](const Binding &binding) {
        return scopeOf(binding.control).value_or(scope) != scope;
    });
    for (const Digit digit : DigitSet::all()) {
        const auto control = static_cast<Control>(digit.index());
        for (const PhysicalKey key :
             {topRow(digit.value()), {numpadScanCodes[digit.index()], topRow(digit.value()).key}}) {
            m_bindings.push_back({control, key});
            if (scope == Scope::Practice)
                m_bindings.push_back({control, key, true});
        }
    }
}

std::optional<Press> KeyMap::pressFor(const QKeyEvent &event) const
{
    const Qt::KeyboardModifiers held = event.modifiers();
    if (held.testAnyFlags(Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    for (const Binding &binding : m_bindings) {
        if (isKey(event, binding.key) && binding.withCtrl == held.testFlag(Qt::ControlModifier)
            && (!event.isAutoRepeat() || isMovement(binding.control)))
            return Press{binding.control, held.testFlag(Qt::ShiftModifier),
                         binding.withCtrl && digitOf(binding.control)};
    }
    return std::nullopt;
}

QStringList KeyMap::labelsOf(Control control) const
{
    QStringList labels;
    for (const Binding &binding : m_bindings) {
        const QKeyCombination keys(binding.withCtrl ? Qt::ControlModifier : Qt::NoModifier, binding.key.key);
        if (binding.control == control)
            labels.append(QKeySequence(keys).toString(QKeySequence::NativeText));
    }
    labels.removeDuplicates();
    return labels;
}

} // namespace sudoduel
