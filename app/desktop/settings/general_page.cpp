#include "app/desktop/settings/general_page.h"

#include "app/desktop/kit/look/language.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/kit/widgets/toggle.h"

namespace sudoduel {
namespace {

constexpr int percentStep = 10;

/// Offers `lowest` to `highest` percent, and calls back with the choice.
Stepper *percentStepper(const QString &label, int lowest, int highest, int current,
                        const std::function<void(int)> &onChosen)
{
    QStringList choices;
    for (int percent = lowest; percent <= highest; percent += percentStep)
        choices.append(GeneralPage::tr("%1 %").arg(percent));
    auto *stepper = new Stepper(label, choices, (current - lowest + percentStep / 2) / percentStep);
    stepper->setWraps(false);
    QObject::connect(stepper, &Stepper::chosen, stepper,
                     [lowest, onChosen](int index) { onChosen(lowest + index * percentStep); });
    return stepper;
}

template <typename Receiver>
Toggle *toggle(const QString &text, bool on, Receiver onToggled)
{
    auto *button = new Toggle(text);
    button->setChecked(on);
    button->onClick(button, onToggled);
    return button;
}

template <typename Group, typename Value>
Group with(Group group, Value Group::*field, Value value)
{
    group.*field = value;
    return group;
}

} // namespace

GeneralPage::GeneralPage(Settings &settings)
    : m_settings(settings)
{
    setLayout(halves(lookColumn(), soundColumn()));
}

QLayout *GeneralPage::lookColumn()
{
    auto *themes = new Stepper(tr("Theme"), {tr("Blackboard"), tr("Paper"), tr("High contrast")},
                               static_cast<int>(m_settings.look().theme));
    connect(themes, &Stepper::chosen, this, [this](int index) {
        m_settings.setLook(with(m_settings.look(), &Look::theme, static_cast<ThemeId>(index)));
    });
    Toggle *fullScreen = toggle(tr("Full screen (F11)"), m_settings.fullScreen(),
                                [this](bool on) { m_settings.setFullScreen(on); });
    connect(&m_settings, &Settings::fullScreenChanged, fullScreen, &Toggle::setChecked);
    return column({
        Text::caption(tr("Look")),
        themes,
        percentStepper(
            tr("Text size"), smallestTextSize, largestTextSize, m_settings.look().textSize,
            [this](int size) { m_settings.setLook(with(m_settings.look(), &Look::textSize, size)); }),
        lookToggle(tr("Plain font"), &Look::plainFont),
        lookToggle(tr("Orange and blue, for colour blindness"), &Look::safeSides),
        lookToggle(tr("Reduced motion"), &Look::reducedMotion),
        fullScreen,
        row({{(new Text(tr("Your side"), 1.9, theme().sides[0]))->centred(), 1},
             {(new Text(tr("Their side"), 1.9, theme().sides[1]))->centred(), 1}}),
        Stretch{},
    });
}

QLayout *GeneralPage::soundColumn()
{
    return column({
        Text::caption(tr("Language")),
        languageStepper(),
        Text::paragraph(tr("All but English are model-translated."), theme().dimChalk),
        gap(0.2),
        Text::caption(tr("Sound")),
        volumeControls(m_settings),
        gap(0.2),
        {Text::paragraph(m_settings.problems().join(u' '), theme().error), 1},
    });
}

QWidget *GeneralPage::languageStepper()
{
    QStringList names{tr("As the system")};
    for (const Language language : spokenLanguages)
        names.append(nativeNameOf(language));
    auto *stepper = new Stepper(tr("Language"), names, static_cast<int>(m_settings.language()));
    connect(stepper, &Stepper::chosen, this,
            [this](int index) { m_settings.setLanguage(static_cast<Language>(index)); });
    return stepper;
}

QWidget *GeneralPage::lookToggle(const QString &text, bool Look::*field)
{
    return toggle(text, m_settings.look().*field,
                  [this, field](bool on) { m_settings.setLook(with(m_settings.look(), field, on)); });
}

QLayout *GeneralPage::volumeControls(Settings &settings)
{
    const auto stepper = [&settings](const QString &label, int Volumes::*field) {
        return percentStepper(label, 0, 100, settings.volumes().*field, [&settings, field](int percent) {
            settings.setVolumes(with(settings.volumes(), field, percent));
        });
    };
    return column({
        stepper(tr("Effects"), &Volumes::effects),
        stepper(tr("Music"), &Volumes::music),
        toggle(tr("Mute"), settings.volumes().muted,
               [&settings](bool on) { settings.setVolumes(with(settings.volumes(), &Volumes::muted, on)); }),
    });
}

} // namespace sudoduel
