#include "app/desktop/settings/trigger_prompt.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

#include <QKeyEvent>

namespace sudoduel {

TriggerPrompt::TriggerPrompt(QWidget &under, const KeyMap &keys, Slot slot)
    : Popup(under, {34, 19})
    , m_keys(keys)
    , m_slot(slot)
    , m_refusal(Text::paragraph({}, theme().error)->centred())
{
    const QString modifier = InputWording::name(keys.bindings().abilityModifier());
    QString request = takesModifier(slot)
                          ? tr("Press the new key, alone or with %1. Esc cancels.").arg(modifier)
                          : tr("Press the new key. Esc cancels.");
    if (slot.kind == Slot::Kind::Pad)
        request = tr("Press the new button on your controller. Start or Esc cancels.");
    Button *cancel = (new Button(tr("Cancel")))->onClick(this, &TriggerPrompt::dismiss);
    Button *clear = (new Button(tr("Leave it empty")))->onClick(this, [this] { choose({}); });
    for (Button *button : {cancel, clear})
        button->setFocusPolicy(Qt::NoFocus);
    setAccessibleName(request);
    open(column({(new Text(InputWording::name(slot.control), 2.2))->centred(),
                 Text::paragraph(request)->centred(), m_refusal, row({{cancel, 1}, {clear, 1}})}),
         nullptr);
}

bool TriggerPrompt::handlePad(const PadEvent &event)
{
    if (event.kind != PadEvent::Kind::Pressed)
        return true;
    if (Bindings::accepts(m_slot, event.button))
        choose(event.button);
    else if (directionOf(event.button).isNull())
        dismiss();
    else if (m_slot.kind == Slot::Kind::Pad)
        refuse(tr("The left stick always moves."));
    return true;
}

void TriggerPrompt::keyPressEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape)
        return dismiss();
    if (m_slot.kind == Slot::Kind::Pad)
        return refuse(tr("This place is for a controller's button."));
    m_awaitsKey = isModifier(event->key());
    if (m_awaitsKey)
        return;
    std::optional<Chord> chord = m_keys.chordOf(*event);
    if (chord && !takesModifier(m_slot))
        chord->modified = false;
    if (chord && Bindings::accepts(m_slot, *chord))
        choose(*chord);
    else if (chord && chord->key == PhysicalKey::Tab)
        refuse(tr("Tab moves the focus in practice, so only an action of a match can have it."));
    else
        refuse(tr("That key cannot be used. Try another."));
}

void TriggerPrompt::keyReleaseEvent(QKeyEvent *event)
{
    if (m_awaitsKey && isModifier(event->key()))
        refuse(tr("That key only changes what other keys do. Try another."));
}

void TriggerPrompt::mousePressEvent(QMouseEvent *event)
{
    // The side buttons arrive as keys.
    if (event->button() != Qt::LeftButton)
        refuse(tr("Of a mouse's buttons, only the two on its side can be used, in place of a key."));
}

void TriggerPrompt::refuse(const QString &reason)
{
    m_refusal->setText(reason);
    announce(*this, reason);
}

void TriggerPrompt::choose(const Trigger &trigger)
{
    dismiss();
    emit chosen(trigger);
}

} // namespace sudoduel
