#include "app/desktop/play/setup/abilities_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/panels/ability_card.h"

namespace sudoduel {
namespace {

/// What all of the tier cost, unless they differ.
std::optional<int> commonCostOf(Tier tier, const Ruleset &ruleset)
{
    std::optional<int> cost;
    for (const AbilityTerms &terms : ruleset.abilities) {
        if (ruleOf(terms.ability).tier == tier
            && std::exchange(cost, terms.cost).value_or(terms.cost) != terms.cost)
            return std::nullopt;
    }
    return cost;
}

bool restsAsLongAsItCosts(const AbilityTerms &terms)
{
    return terms.cooldown == std::chrono::seconds(terms.cost);
}

} // namespace

AbilitiesScreen::AbilitiesScreen(Loadout loadout, const Ruleset &ruleset)
    : m_ruleset(ruleset)
    , m_loadout(loadout)
    , m_name((new Text({}, 2.2))->centred())
    , m_explanation((new Text({}, 1.2))->centred())
{
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    QBoxLayout *content = column({
        titleRow(tr("Abilities")),
        Text::caption(
            std::ranges::all_of(ruleset.abilities, restsAsLongAsItCosts)
                ? tr("Bring one of each tier. Using one spends its points, and it then rests for as many "
                     "seconds.")
                : tr("Bring one of each tier. Using one spends its points, and it then rests for a while.")),
        gap(0.2),
        tierRow(Tier::Basic),
        tierRow(Tier::Advanced),
        tierRow(Tier::Elite),
        gap(0.6),
        m_name,
        {m_explanation, 1},
    });
    const Ability first =
        ruleset.allowedOf(loadout).in(Tier::Basic).value_or(ruleset.abilities.front().ability);
    setContent(content, 50, m_cards[indexOf(first)]);
    updateCards();
    explain(first);
}

QLayout *AbilitiesScreen::tierRow(Tier tier)
{
    const std::optional<int> cost = commonCostOf(tier, m_ruleset);
    QBoxLayout *cards =
        row({{column({Stretch{}, new Text(Wording::name(tier), 1.9, theme().tiers[indexOf(tier)]),
                      Text::caption(cost ? tr("%n point(s)", nullptr, *cost) : QString()), Stretch{}}),
              3}});
    for (const AbilityTerms &terms : m_ruleset.abilities) {
        const AbilityRule &rule = ruleOf(terms.ability);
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
    m_explanation->setText(Wording::explanation(m_ruleset.termsOf(ability)));
}

void AbilitiesScreen::updateCards()
{
    for (const AbilityTerms &terms : m_ruleset.abilities) {
        const AbilityRule &rule = ruleOf(terms.ability);
        const bool chosen = m_loadout.contains(rule.ability);
        const QString kind = rule.hostile ? tr("Attack") : tr("Support");
        // With no status, a card shows its own cost.
        const QString status = commonCostOf(rule.tier, m_ruleset) ? kind : QString();
        m_cards[indexOf(rule.ability)]->setFace({terms, chosen, 0s, chosen ? tr("✓ Chosen") : status});
    }
}

} // namespace sudoduel
