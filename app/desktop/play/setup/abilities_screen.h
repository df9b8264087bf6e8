#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "core/match/ability.h"

namespace sudoduel {

class AbilityCard;
class Text;

/// Nine cards in three tiers, of which the player picks one each.
class AbilitiesScreen : public Screen
{
    Q_OBJECT

public:
    explicit AbilitiesScreen(Loadout loadout);

signals:
    void loadoutChanged(sudoduel::Loadout loadout);

private:
    QLayout *tierRow(Tier tier);
    void explain(Ability ability);
    void updateCards();

    Loadout m_loadout;
    std::array<AbilityCard *, abilityRules.size()> m_cards{};
    Text *m_name;
    Text *m_explanation;
};

} // namespace sudoduel
