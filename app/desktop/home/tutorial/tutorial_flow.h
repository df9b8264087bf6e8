#pragma once

#include "app/desktop/home/tutorial/tutorial_duel.h"
#include "app/desktop/kit/screens/navigator.h"

namespace sudoduel {

struct Context;
class MatchScreen;

/// Shows the tutorial's duel on the match screen, with the coach's prompts over it.
class TutorialFlow : public QObject
{
    Q_OBJECT

public:
    TutorialFlow(Context &context, Navigator &navigator);

    void start();

signals:
    /// Comes when the grid is full, if this is the player's first pace.
    void paceShown(sudoduel::Pace pace);
    void ladderRequested();
    void ended();

private:
    void addPrompts(MatchScreen &screen);
    void askToSkip(MatchScreen &screen) const;
    void finish(MatchScreen &screen);

    Context &m_context;
    Navigator &m_navigator;
    TutorialDuel m_duel;
    std::unique_ptr<Timer> m_endTimer;
};

} // namespace sudoduel
