#include "app/desktop/play/setup/abilities_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/panels/ability_card.h"

namespace sudoduel {

AbilitiesScreen::AbilitiesScreen(Loadout loadout)
    : m_loadout(loadout)
    , m_name((new Text({}, 2.2))->centred())
    , m_explanation((new Text({}, 1.2))->centred())
{
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    QBoxLayout *content = column({
        titleRow(tr("Abilities")),
        Text::caption(tr(
            "Bring one of each tier. Using one spends its points, and it then rests for as many seconds.")),
        gap(0.2),
        tierRow(Tier::Basic),
        tierRow(Tier::Advanced),
        tierRow(Tier::Elite),
        gap(0.6),
        m_name,
        {m_explanation, 1},
    });
    const Ability first = loadout.in(Tier::Basic).value_or(Ability::Peek);
    setContent(content, 50, m_cards[indexOf(first)]);
    updateCards();
    explain(first);
}

QLayout *AbilitiesScreen::tierRow(Tier tier)
{
    QBoxLayout *cards =
        row({{column({Stretch{}, new Text(Wording::name(tier), 1.9, theme().tiers[indexOf(tier)]),
                      Text::caption(tr("%n point(s)", nullptr, costOf(tier))), Stretch{}}),
              3}});
    for (const AbilityRule &rule : abilityRules) {
        if (rule.tier != tier)
            continue;
        AbilityCard *card = m_cards[indexOf(rule.ability)] = new AbilityCard;
        connect(card, &AbilityCard::pointedAt, this, [this, ability = rule.ability] { explain(ability); });
        card->onClick(this, [this, ability = rule.ability] {
            m_loadout.choose(ability);
            updateCards();
            emit loadoutChanged(m_loadout);
        });
        cards->addWidget(card, 4);
    }
    return cards;
}

void AbilitiesScreen::explain(Ability ability)
{
    m_name->setText(Wording::name(ability));
    m_name->setColour(theme().of(ability));
    m_explanation->setText(Wording::explanation(ability));
}

void AbilitiesScreen::updateCards()
{
    for (const AbilityRule &rule : abilityRules) {
        const bool chosen = m_loadout.contains(rule.ability);
        const QString kind = rule.hostile ? tr("Attack") : tr("Support");
        m_cards[indexOf(rule.ability)]->setFace({rule.ability, chosen, 0s, chosen ? tr("✓ Chosen") : kind});
    }
}

} // namespace sudoduel
