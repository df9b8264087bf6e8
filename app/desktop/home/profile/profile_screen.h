#pragma once

#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

class PlayerProgress;

/// The player's pace over time, their record against each friend, and the ladder.
class ProfileScreen : public Screen
{
    Q_OBJECT

public:
    ProfileScreen(const QString &name, const PlayerProgress &progress);

signals:
    void rivalChosen(int stage);
};

} // namespace sudoduel
