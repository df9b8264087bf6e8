#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "core/match/ruleset.h"

namespace sudoduel {

class AbilityCard;
class Text;

/// A card for each of the ruleset's abilities, of which the player picks one in each tier.
class AbilitiesScreen : public Screen
{
    Q_OBJECT

public:
    explicit AbilitiesScreen(Loadout loadout, const Ruleset &ruleset = rulesetOf(currentStandard));

signals:
    void loadoutChanged(sudoduel::Loadout loadout);

private:
    QLayout *tierRow(Tier tier);
    void explain(Ability ability);
    void updateCards();

    const Ruleset &m_ruleset;
    Loadout m_loadout;
    std::array<AbilityCard *, abilityRules.size()> m_cards{};
    Text *m_name;
    Text *m_explanation;
};

} // namespace sudoduel
