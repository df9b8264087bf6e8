#include "app/desktop/play/setup/same_screen_setup_screen.h"

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/key_table.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/play/setup/room_terms.h"
#include "core/match/ability_behaviour.h"
#include "net/wire/limits.h"
#include "net/wire/text.h"

#include <QLineEdit>

namespace sudoduel {

SameScreenSetupScreen::SameScreenSetupScreen(const KeyMap &keys, const Profile &first)
    : m_loadouts{first.loadout, defaultLoadout}
{
    auto *name = new QLineEdit;
    name->setAccessibleName(tr("The second player's name"));
    name->setPlaceholderText(tr("Guest"));
    name->setMaxLength(limits::nameLength);
    auto *terms = new RoomTerms(RoomTerms::Venue::ThisComputer, RoomTerms::Columns::Two);
    RoomSettings settings = usualTerms();
    settings.sameScreen = true;
    terms->setSettings(settings);
    Button *start = (new Button(tr("Start")))->accented(theme().tiers[0]);
    start->onClick(this, [this, name, terms] {
        const QString typed = tidyLine(name->text(), limits::nameLength);
        const Profile second{typed.isEmpty() ? name->placeholderText() : typed, m_loadouts[1]};
        emit localGameRequested(
            {.settings = terms->settings(), .companion = second, .loadout = m_loadouts[0]});
    });

    const QString note =
        tr("Each gets a disguise of the same puzzle, so copying is useless. One controller is the "
           "second player's; with two, each has one. Settings changes the keys.");
    setContent(
        column({titleRow(tr("Same screen")),
                row({{fitted(new Text(first.name, 1.3, theme().sides[0])), 1}, gap(0.6), {name, 1}}),
                {halves(abilityChoices(m_loadouts[0]), abilityChoices(m_loadouts[1])), 9},
                keyTable(keys),
                terms,
                {row({{terms->errorText(), 1}, {fitted(Text::paragraph(note, theme().dimChalk)), 1}}), 3},
                start}),
        53, start);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QLayout *SameScreenSetupScreen::abilityChoices(Loadout &loadout)
{
    QBoxLayout *choices = column({});
    for (const Tier tier : allTiers) {
        std::vector<Ability> abilities;
        QStringList names;
        for (const AbilityTerms &terms : rulesetOf(RulesetId::Classic).abilities) {
            const AbilityRule &rule = ruleOf(terms.ability);
            if (rule.tier == tier && !rule.behaviour->needsHiddenBoards) {
                abilities.push_back(rule.ability);
                names.append(Wording::name(rule.ability));
            }
        }
        const auto current = static_cast<int>(
            (std::ranges::find(abilities, loadout.in(tier)) - abilities.begin()) % names.size());
        loadout.choose(abilities[current]);
        auto *stepper = new Stepper(Wording::name(tier), names, current);
        connect(stepper, &Stepper::chosen, this,
                [&loadout, abilities](int index) { loadout.choose(abilities[index]); });
        choices->addWidget(stepper);
    }
    return choices;
}

QWidget *SameScreenSetupScreen::keyTable(const KeyMap &keys)
{
    return new KeyTable(keys, {7, 14, 19}, [&keys] {
        const auto line = [&keys](const QString &label, const QList<Control> &controls,
                                  const QString &separator) {
            QStringList cells{label};
            for (const Hands hands : {Hands::First, Hands::Second}) {
                QStringList labels;
                for (const Control control : controls)
                    labels.append(keys.labelsOf(control, hands).value(0, tr("no key")));
                cells.append(labels.join(separator));
            }
            return cells;
        };
        using enum Control;
        return KeyTable::Rows{line(tr("Move"), {Up, Left, Down, Right}, " "),
                              line(tr("Place"), {Digit1, Digit9}, tr(" to ")),
                              line(tr("Jot, clear"), {ToggleJotting, ClearJottings}, tr(", ")),
                              line(tr("Abilities"), {BasicAbility, AdvancedAbility, EliteAbility}, tr(", "))};
    });
}

} // namespace sudoduel
