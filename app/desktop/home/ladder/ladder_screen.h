#pragma once

#include "app/desktop/home/ladder/ladder.h"
#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

class Text;

/// One rival at length, over the steps that pick among them.
class LadderScreen : public Screen
{
    Q_OBJECT

public:
    LadderScreen(const PlayerProgress &progress, int stage);

signals:
    void duelRequested(int stage);

private:
    QString advice() const;
    void showRival(int stage);

    Ladder m_ladder;
    int m_stage;
    QWidget *m_portrait;
    Text *m_place;
    Text *m_name;
    Text *m_habit;
    Text *m_loadout;
    Button *m_duel;
};

} // namespace sudoduel
