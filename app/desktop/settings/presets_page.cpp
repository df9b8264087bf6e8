#include "app/desktop/settings/presets_page.h"

#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/settings/conflict_card.h"

namespace sudoduel {
namespace {

QStringList modifierNames()
{
    return {InputWording::name(Modifier::Shift), InputWording::name(Modifier::Ctrl),
            InputWording::name(Modifier::Alt)};
}

} // namespace

PresetsPage::PresetsPage(QWidget &screen, KeyMap &keys, bool padsCanWork)
    : m_screen(screen)
    , m_keys(keys)
    , m_padsCanWork(padsCanWork)
    , m_jot(modifierStepper(tr("To jot"), &Bindings::setJotModifier))
    , m_ability(modifierStepper(tr("For abilities"), &Bindings::setAbilityModifier))
    , m_pad(Text::paragraph())
{
    QBoxLayout *presets = column({Text::caption(tr("Presets"))});
    for (const Preset preset : allPresets) {
        m_presets.append((new Button(InputWording::name(preset)))->onClick(this, [this, preset] {
            replaceAll(withPreset(m_keys.bindings(), preset));
        }));
        presets->addWidget(m_presets.last());
    }
    presets->addWidget(
        (new Button(tr("Reset all keys and buttons")))->onClick(this, [this] { replaceAll({}); }));
    presets->addStretch();
    setLayout(halves(
        presets,
        column({Text::caption(tr("Hold with a key")), m_jot, m_ability,
                Text::paragraph(tr("In practice, the first makes centre marks and the second corner marks."),
                                theme().dimChalk),
                gap(0.4), Text::caption(tr("Controller")), m_pad, gap(0.4), Text::caption(tr("Menus")),
                Text::paragraph(tr("The arrows, Tab, Enter and Esc always work in menus, whatever you bind. "
                                   "So do a controller's D-pad, A, B and Start.")),
                Stretch{}})));
    connect(&keys, &KeyMap::labelsChanged, this, &PresetsPage::refresh);
    refresh();
}

Stepper *PresetsPage::modifierStepper(const QString &label, void (Bindings::*set)(Modifier))
{
    auto *stepper = new Stepper(label, modifierNames());
    connect(stepper, &Stepper::chosen, this, [this, set](int index) {
        Bindings bindings = m_keys.bindings();
        (bindings.*set)(static_cast<Modifier>(index));
        ConflictCard::propose(
            m_screen, m_keys,
            {tr("%1 is taken").arg(InputWording::name(Modifier::Ctrl)), std::nullopt, bindings, bindings});
        // While the question is open, the old choice holds.
        refresh();
    });
    return stepper;
}

void PresetsPage::replaceAll(const Bindings &bindings)
{
    const Bindings &current = m_keys.bindings();
    const auto isPreset = [&current](Preset preset) { return withPreset({}, preset) == current; };
    if (current == Bindings() || current == bindings || std::ranges::any_of(allPresets, isPreset))
        return m_keys.setBindings(bindings);
    connect(
        new Overlay(m_screen, {tr("Replace your keys?"), tr("The ones that you chose yourself will be lost."),
                               tr("Keep them"), tr("Replace")}),
        &Overlay::accepted, this, [this, bindings] { m_keys.setBindings(bindings); });
}

void PresetsPage::refresh()
{
    const Bindings &current = m_keys.bindings();
    for (const Preset preset : allPresets) {
        const Bindings bindings = withPreset(current, preset);
        const auto label = [&](Control control) {
            return m_keys.labelOf(bindings.at({control, Slot::Kind::Main}));
        };
        const QStringList moves{label(Control::Up), label(Control::Left), label(Control::Down),
                                label(Control::Right)};
        Button *button = m_presets[static_cast<int>(preset)];
        button->setDetail(tr("Move: %1 · Digits: %2 to %3")
                              .arg(moves.join(u' '), label(Control::Digit1), label(Control::Digit9)));
        button->accented(bindings == current ? theme().tiers[0] : QColor());
        button->setText(bindings == current ? "✓ " + InputWording::name(preset) : InputWording::name(preset));
    }
    m_jot->setChoices(modifierNames(), static_cast<int>(current.jotModifier()));
    m_ability->setChoices(modifierNames(), static_cast<int>(current.abilityModifier()));
    if (!m_padsCanWork)
        m_pad->setText(tr("Controllers need SDL2, which this copy of the game does not have."));
    else
        m_pad->setText(m_keys.hasPad() ? tr("A controller is connected.") : tr("Plug one in at any time."));
}

} // namespace sudoduel
