#include "app/desktop/settings/conflict_card.h"

#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

#include <QKeySequence>

namespace sudoduel {

void ConflictCard::propose(QWidget &screen, KeyMap &keys, const Change &change)
{
    if (effectsOf(change.swapped, change.control, keys).isEmpty())
        keys.setBindings(change.swapped);
    else
        new ConflictCard(screen, keys, change);
}

ConflictCard::ConflictCard(QWidget &screen, KeyMap &keys, const Change &change)
    : Popup(screen, {36, swapsAnything(change, keys) ? 28.0 : 19.0})
{
    Button *cancel = (new Button(tr("Cancel")))->onClick(this, &Screen::backRequested);
    QBoxLayout *layout = column({(new Text(change.title, 2.6))->centred()});
    const auto offer = [&](const QString &answer, const Bindings &bindings) {
        const QString effects = effectsOf(bindings, change.control, keys);
        Button *button =
            (new Button(answer))->accented(theme().error)->onClick(this, [this, &keys, bindings] {
                dismiss();
                keys.setBindings(bindings);
            });
        button->setAccessibleDescription(effects);
        layout->addWidget(Text::paragraph(effects)->centred());
        layout->addWidget(button);
        layout->addWidget(gap(0.4));
    };
    if (swapsAnything(change, keys))
        offer(tr("Swap"), change.swapped);
    offer(tr("Take it"), change.taken);
    layout->addWidget(cancel);
    setAccessibleName(change.title);
    cancel->setAccessibleDescription(effectsOf(change.taken, change.control, keys));
    open(layout, cancel);
}

bool ConflictCard::swapsAnything(const Change &change, const KeyMap &keys)
{
    return effectsOf(change.swapped, change.control, keys) != effectsOf(change.taken, change.control, keys);
}

QString ConflictCard::effectsOf(const Bindings &changed, std::optional<Control> except, const KeyMap &keys)
{
    QStringList effects;
    for (const ControlRule &rule : controlRules) {
        for (const Slot::Kind kind : allSlotKinds) {
            const Trigger &before = keys.bindings().at({rule.control, kind});
            const Trigger &after = changed.at({rule.control, kind});
            if (rule.control == except || before == after)
                continue;
            const QString name = InputWording::name(rule.control);
            effects.append(
                after == Trigger()
                    ? tr("“%1” has %2, and would be left without it.").arg(name, keys.labelOf(before))
                    : tr("“%1” has %2, and would get %3 instead.")
                          .arg(name, keys.labelOf(before), keys.labelOf(after)));
        }
    }
    const std::vector<ShortcutClash> accepted = keys.clashesIn(keys.bindings());
    for (const ShortcutClash &clash : keys.clashesIn(changed)) {
        if (std::ranges::count(accepted, clash) > 0)
            continue;
        const QString shortcut = InputWording::name(clash.shortcut);
        const QString control = InputWording::name(clash.control);
        effects.append(tr("While you play, %1 would be “%2”, not “%3”.")
                           .arg(QKeySequence(keysOf(clash.shortcut)).toString(QKeySequence::NativeText),
                                clash.shortcutWins ? shortcut : control,
                                clash.shortcutWins ? control : shortcut));
    }
    return effects.join(u' ');
}

} // namespace sudoduel
