#pragma once

#include <QString>

#include <optional>

class QKeyEvent;

namespace sudoduel {

/// A key by its place on the keyboard, whatever is printed on it, as X11 and Wayland number it.
// NOLINTNEXTLINE(performance-enum-size): any scan code is a value, not only the named ones
enum class PhysicalKey : std::uint16_t { Escape = 9, Tab = 23 };

/// Where there is no scan code, as from an on-screen keyboard, the key's place on a US layout.
std::optional<PhysicalKey> physicalKeyOf(const QKeyEvent &event);

/// The name in the settings file: what a US keyboard calls it, such as "W" or "Num1", or else "Scan135".
QString idOf(PhysicalKey key);
std::optional<PhysicalKey> physicalKeyFromId(const QString &id);

/// What it types on a US layout; `Key_unknown` for a key that is not on a common keyboard.
Qt::Key usMeaningOf(PhysicalKey key);
bool isOnNumpad(PhysicalKey key);
/// All but the modifiers, and Esc, which must keep working.
bool isBindable(PhysicalKey key);

} // namespace sudoduel
