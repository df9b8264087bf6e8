#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/play/setup/local_game.h"
#include "app/files/records.h"

namespace sudoduel {

class RoomTerms;
class Stepper;
class Text;

/// One mode's rules and terms, and the choice of whom to play it with.
class ModeSetupScreen : public Screen
{
    Q_OBJECT

public:
    ModeSetupScreen(Mode mode, int botLevel, Records records);

signals:
    void localGameRequested(const sudoduel::LocalGame &game);
    void networkRequested(const sudoduel::RoomSettings &settings);

private:
    void start(bool withCompanion);
    void showRules();
    void showRecord();

    Records m_records;
    RoomTerms *m_terms;
    Stepper *m_level;
    /// How many race, the bots included.
    Stepper *m_players;
    Text *m_rules;
    Text *m_record;
};

} // namespace sudoduel
