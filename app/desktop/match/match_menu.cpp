#include "app/desktop/match/match_menu.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/key_table.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/tabs.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/settings/bindings_page.h"
#include "app/desktop/settings/general_page.h"
#include "app/desktop/settings/presets_page.h"
#include "app/desktop/settings/settings_screen.h"

namespace sudoduel {
namespace {

/// Each job, and what each player presses for it.
KeyTable::Rows keyRows(const KeyMap &keys, const MatchMenu::Options &options)
{
    using enum Control;
    const auto players = options.hasTwoPlayers ? QList{Hands::First, Hands::Second} : QList{Hands::Only};
    KeyTable::Rows rows;
    const auto add = [&](const QString &job, const std::function<QString(Hands)> &label) {
        rows.append(QStringList{job});
        for (const Hands hands : players)
            rows.last().append(label(hands));
    };
    const auto keyOf = [&keys](Control control, Hands hands) {
        return keys.labelsOf(control, hands).value(0, "–");
    };
    const auto addControl = [&](const QString &job, Control control) {
        add(job, [&](Hands hands) { return keys.shortLabelOf(control, hands); });
    };
    add(MatchMenu::tr("Move"), [&](Hands hands) {
        return QStringList{keyOf(Up, hands), keyOf(Left, hands), keyOf(Down, hands), keyOf(Right, hands)}
            .join(u' ');
    });
    add(MatchMenu::tr("Place"), [&](Hands hands) {
        const QString digits = MatchMenu::tr("%1 to %2").arg(keyOf(Digit1, hands), keyOf(Digit9, hands));
        return hands == Hands::Only ? keys.withPointing(digits, PointToPlace) : digits;
    });
    addControl(MatchMenu::tr("Jot"), ToggleJotting);
    addControl(MatchMenu::tr("Clear jottings"), ClearJottings);
    constexpr std::array abilityControls{BasicAbility, AdvancedAbility, EliteAbility};
    for (std::size_t tier = 0; tier < abilityControls.size(); ++tier) {
        if (!options.abilities[tier].isEmpty())
            addControl(options.abilities[tier], abilityControls[tier]);
    }
    return rows;
}

/// For a screen reader, whose focus never reaches the table.
QString spoken(const KeyTable::Rows &rows)
{
    QStringList lines;
    for (const QStringList &row : rows)
        lines.append(row.first() + ": " + row.sliced(1).join("; "));
    return lines.join(u'\n');
}

} // namespace

MatchMenu::MatchMenu(QWidget &match, Context &context, const Options &options)
    : Popup(match, {54, 31})
{
    const QString title = tr("The clock is still running.");
    Button *resume = (new Button(tr("Keep playing")))->accented(theme().tiers[0]);
    resume->onClick(this, &Screen::backRequested)->setAccessibleDescription(title + u' ' + options.standing);
    Button *rebind = (new Button(tr("Change keys")))->onClick(this, [this, &match, &context] {
        dismiss();
        new MatchKeysCard(match, context);
    });
    rebind->setAccessibleDescription(spoken(keyRows(context.keys, options)));
    Button *giveUp = (new Button(options.giveUp))->accented(theme().error)->onClick(this, [this] {
        dismiss();
        emit gaveUp();
    });
    QBoxLayout *onward = row({{resume, 2}});
    if (options.hasPhrases) {
        onward->addWidget((new Button(tr("Say a phrase")))
                              ->onClick(this,
                                        [this] {
                                            dismiss();
                                            emit phrasesRequested();
                                        }),
                          1);
    }
    giveUp->setAccessibleDescription(options.consequence);
    auto *keys = new KeyTable(context.keys, options.hasTwoPlayers ? QList{1, 1, 1} : QList{1, 1},
                              [&context, options] { return keyRows(context.keys, options); });
    Text *consequence = Text::paragraph(options.consequence, theme().dimChalk)->centred();
    setAccessibleName(tr("Menu"));
    open(column({
             row({{new Text(tr("Menu"), 2.6), 1}, Text::caption(title)}),
             onward,
             gap(0.1),
             row({{column({Text::caption(tr("Sound")), GeneralPage::volumeControls(context.settings),
                           Stretch{}}),
                   4},
                  gap(0.8),
                  {column({Text::caption(tr("Keys")), keys, Stretch{}}), 5}}),
             gap(0.1),
             row({{giveUp, 4}, gap(0.8), {rebind, 5}}),
             row({{consequence, 4}, gap(0.8), Stretch{5}}),
         }),
         resume);
}

MatchKeysCard::MatchKeysCard(QWidget &match, Context &context)
    : Popup(match, {57, 39})
{
    KeyMap &keys = context.keys;
    auto *tabs = new Tabs;
    tabs->addPage(SettingsScreen::tr("Game keys"), new BindingsPage(*this, keys, Control::Up, Control::Back));
    tabs->addPage(SettingsScreen::tr("Digit keys"),
                  new BindingsPage(*this, keys, Control::Digit1, Control::PointToJot));
    tabs->addPage(SettingsScreen::tr("Controls"), new PresetsPage(*this, keys, context.pads.isOpen()));
    const QString title = MatchMenu::tr("Keys");
    setAccessibleName(title);
    setContent(column({titleRow(title, MatchMenu::tr("Keep playing")), tabs->buttons(), {tabs, 1}}), 54,
               tabs->firstButton());
    cover();
}

} // namespace sudoduel
