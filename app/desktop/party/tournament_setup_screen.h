#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "core/tournament/plan.h"

namespace sudoduel {

/// The choice of a tournament's kind. One press opens it.
class TournamentSetupScreen : public Screen
{
    Q_OBJECT

public:
    TournamentSetupScreen();

signals:
    void chosen(const sudoduel::TournamentPlan &plan);
};

} // namespace sudoduel
