#pragma once

#include "app/desktop/kit/input/bindings.h"
#include "app/desktop/kit/input/keyboard_layout.h"
#include "app/desktop/kit/input/shortcuts.h"

#include <QObject>

namespace sudoduel {

/// The bindings in force: what a key press means, and what to call each control's keys on this keyboard.
class KeyMap : public QObject
{
    Q_OBJECT

public:
    explicit KeyMap(const Bindings &bindings = {});

    const Bindings &bindings() const { return m_bindings; }
    void setBindings(const Bindings &bindings);
    /// Until this is called, and where the window system does not say, labels are those of a US keyboard.
    void followLayout();
    bool hasPad() const { return m_padCount > 0; }
    /// Short labels also name the buttons of a player who has a controller.
    void setPadCount(int count);

    /// Esc is always Back. The platform's `standIns` give way to a control that is bound to just those
    /// keys, and to anything once they have keys of their own. An unbound key that the layout makes into
    /// Backspace, an arrow or the like works as that key.
    /// Of two players, the second has their own keys whatever modifiers are held, and the first the rest.
    std::optional<Press> pressFor(const QKeyEvent &event, Scope scope, Hands hands = Hands::Only) const;
    /// The key and whether the ability modifier is held, as it would be bound.
    std::optional<Chord> chordOf(const QKeyEvent &event) const;

    /// Those that `bindings` would have on this keyboard.
    std::vector<ShortcutClash> clashesIn(const Bindings &bindings) const;

    /// Such as "Ctrl+1"; empty for no trigger.
    QString labelOf(const Trigger &trigger) const;
    /// For an empty slot, what does that job regardless, such as Esc; else nothing.
    QString labelOf(Slot slot) const;
    /// The labels of the control's keys that work for that player, the main one first.
    QStringList labelsOf(Control control, Hands hands = Hands::Only) const;
    /// What to tell a player to press.
    QString shortLabelOf(Control control, Hands hands = Hands::Only) const;
    /// `keys`, and after them how a controller does it with that pointing button, if there is one.
    QString withPointing(const QString &keys, Control pointing) const;

signals:
    void bindingsChanged();
    /// By the bindings, the layout or a controller.
    void labelsChanged();

private:
    std::optional<Press> lonePressFor(const QKeyEvent &event, Scope scope) const;
    std::optional<Press> boundPressFor(const QKeyEvent &event, Scope scope) const;
    std::optional<PhysicalKey> keyInPlay(const QKeyEvent &event) const;
    QString platformLabelOf(Shortcut shortcut) const;

    Bindings m_bindings;
    std::unique_ptr<KeyboardLayout> m_layout;
    int m_padCount = 0;
};

} // namespace sudoduel
