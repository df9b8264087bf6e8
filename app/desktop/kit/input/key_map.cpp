#include "app/desktop/kit/input/key_map.h"

#include "app/desktop/kit/input/input_wording.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

Qt::KeyboardModifier flagOf(Modifier modifier)
{
    return std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}[indexOf(modifier)];
}

std::optional<Control> platformControlOf(const QKeyEvent &event)
{
    if (event.matches(QKeySequence::Undo))
        return Control::Undo;
    if (event.matches(QKeySequence::Redo) || event.keyCombination() == keysOf(Shortcut::Redo))
        return Control::Redo;
    if (event.matches(QKeySequence::SelectAll))
        return Control::SelectAll;
    return std::nullopt;
}

/// Whether a key that is bound, but not with this modifier, leaves it to the platform's shortcut.
bool givesWay(Press press, Control platform)
{
    // Selecting all came later than the preset that has a digit on A.
    if (platform == Control::SelectAll && digitOf(press.control))
        return false;
    return press.jotting || press.corner;
}

QKeySequence usualKeysOf(Shortcut shortcut)
{
    if (shortcut == Shortcut::SelectAll)
        return QKeySequence::SelectAll;
    return shortcut == Shortcut::Undo ? QKeySequence::Undo : QKeySequence::Redo;
}

} // namespace

KeyMap::KeyMap(const Bindings &bindings)
    : m_bindings(bindings)
{}

void KeyMap::setBindings(const Bindings &bindings)
{
    if (std::exchange(m_bindings, bindings) == bindings)
        return;
    emit bindingsChanged();
    emit labelsChanged();
}

void KeyMap::followLayout()
{
    m_layout = watchKeyboardLayout([this] { emit labelsChanged(); });
    emit labelsChanged();
}

void KeyMap::setPadCount(int count)
{
    if (std::exchange(m_padCount, count) != count)
        emit labelsChanged();
}

std::optional<Press> KeyMap::pressFor(const QKeyEvent &event, Scope scope, Hands hands) const
{
    const std::optional<PhysicalKey> key = hands == Hands::Only ? std::nullopt : keyInPlay(event);
    const std::optional<Control> seconds = key ? m_bindings.secondPlayersControlOf(*key) : std::nullopt;
    if (hands != Hands::Second)
        return seconds ? std::nullopt : lonePressFor(event, scope);
    if (!seconds || !overlap(ruleOf(*seconds).scope, scope) || (event.isAutoRepeat() && !repeats(*seconds)))
        return std::nullopt;
    return Press{*seconds};
}

std::optional<Press> KeyMap::lonePressFor(const QKeyEvent &event, Scope scope) const
{
    std::optional<Press> press =
        event.key() == Qt::Key_Escape ? Press{Control::Back} : boundPressFor(event, scope);
    if (const std::optional<Control> platform =
            scope == Scope::Duel ? std::nullopt : platformControlOf(event)) {
        if (!press
            || (givesWay(*press, *platform) && m_bindings.at({*platform, Slot::Kind::Main}) == Trigger()))
            press = Press{*platform};
    }
    return press && event.isAutoRepeat() && !repeats(press->control) ? std::nullopt : press;
}

std::optional<Press> KeyMap::boundPressFor(const QKeyEvent &event, Scope scope) const
{
    const Qt::KeyboardModifier jot = flagOf(m_bindings.jotModifier());
    const Qt::KeyboardModifier ability = flagOf(m_bindings.abilityModifier());
    const Qt::KeyboardModifiers held = event.modifiers();
    if (held.testAnyFlags((Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
                          & ~(jot | ability)))
        return std::nullopt;
    const bool typesNothing = event.key() >= Qt::Key_Escape;
    for (const std::optional<PhysicalKey> key :
         {keyInPlay(event), typesNothing ? usualKeyFor(event) : std::nullopt}) {
        if (const auto control =
                key ? m_bindings.controlOf(Chord{*key, held.testFlag(ability)}, scope) : std::nullopt)
            return Press{*control, held.testFlag(jot), held.testFlag(ability) && digitOf(*control)};
    }
    return std::nullopt;
}

std::optional<PhysicalKey> KeyMap::keyInPlay(const QKeyEvent &event) const
{
    // The first release stored an arrow under its xfree86 code, for those who bound the dead arrows anew.
    const auto code = static_cast<PhysicalKey>(event.nativeScanCode());
    const auto isMove = [](std::optional<Control> control) {
        return control && !directionOf(*control).isNull();
    };
    if (event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down
        && (isMove(m_bindings.controlOf(Chord{code}, Scope::Both))
            || isMove(m_bindings.secondPlayersControlOf(code))))
        return code;
    return physicalKeyOf(event);
}

std::optional<Chord> KeyMap::chordOf(const QKeyEvent &event) const
{
    const std::optional<PhysicalKey> key = physicalKeyOf(event);
    if (!key)
        return std::nullopt;
    return Chord{*key, event.modifiers().testFlag(flagOf(m_bindings.abilityModifier()))};
}

std::vector<ShortcutClash> KeyMap::clashesIn(const Bindings &bindings) const
{
    return shortcutClashesIn(bindings, m_layout.get());
}

QString KeyMap::labelOf(const Trigger &trigger) const
{
    return std::visit(Overloaded{
                          [](std::monostate) { return QString(); },
                          [](PadButton button) { return InputWording::name(button); },
                          [this](Chord chord) {
                              const QString key = InputWording::name(chord.key, m_layout.get());
                              return chord.modified
                                         ? InputWording::name(m_bindings.abilityModifier()) + u'+' + key
                                         : key;
                          },
                      },
                      trigger);
}

QString KeyMap::labelOf(Slot slot) const
{
    if (m_bindings.at(slot) != Trigger() || slot.kind == Slot::Kind::Alternative
        || slot.kind == Slot::Kind::Second)
        return labelOf(m_bindings.at(slot));
    const bool isPad = slot.kind == Slot::Kind::Pad;
    if (slot.control == Control::Back)
        return labelOf(isPad ? Trigger(PadButton::Start) : Chord{PhysicalKey::Escape});
    for (const auto &[shortcut, control] : standIns) {
        if (!isPad && control == slot.control)
            return platformLabelOf(shortcut);
    }
    return {};
}

QString KeyMap::platformLabelOf(Shortcut shortcut) const
{
    const QKeySequence usual = usualKeysOf(shortcut);
    const bool isTaken = std::ranges::any_of(clashesIn(m_bindings), [&usual](const ShortcutClash &clash) {
        return !clash.shortcutWins && usual == QKeySequence(keysOf(clash.shortcut));
    });
    return isTaken ? QString() : usual.toString(QKeySequence::NativeText);
}

QStringList KeyMap::labelsOf(Control control, Hands hands) const
{
    const auto worksThere = [&](Slot slot) {
        if (slot.kind == Slot::Kind::Second || hands == Hands::Second)
            return slot.kind == Slot::Kind::Second && hands == Hands::Second;
        const auto *chord = std::get_if<Chord>(&m_bindings.at(slot));
        return hands == Hands::Only || !chord || !m_bindings.secondPlayersControlOf(chord->key);
    };
    QStringList labels;
    for (const Slot::Kind kind : {Slot::Kind::Main, Slot::Kind::Alternative, Slot::Kind::Second}) {
        if (worksThere({control, kind}))
            labels.append(labelOf(Slot{control, kind}));
    }
    labels.removeAll(QString());
    return labels;
}

QString KeyMap::shortLabelOf(Control control, Hands hands) const
{
    const bool usesPad = hasPad() && (holdsPad(hands, 0, m_padCount) || holdsPad(hands, 1, m_padCount));
    QStringList labels{labelsOf(control, hands).value(0),
                       usesPad ? labelOf(Slot{control, Slot::Kind::Pad}) : QString()};
    labels.removeAll(QString());
    return labels.isEmpty() ? tr("no key") : labels.join(" / ");
}

QString KeyMap::withPointing(const QString &keys, Control pointing) const
{
    const QString button = labelOf(Slot{pointing, Slot::Kind::Pad});
    return hasPad() && !button.isEmpty() ? tr("%1 / %2 + stick").arg(keys, button) : keys;
}

} // namespace sudoduel
