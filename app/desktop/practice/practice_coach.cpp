#include "app/desktop/practice/practice_coach.h"

#include "app/common/learning_log.h"
#include "app/desktop/practice/coach/coach_wording.h"
#include "app/desktop/practice/coach/drill_button.h"
#include "app/desktop/practice/help_panel.h"

namespace sudoduel {

PracticeCoach::PracticeCoach(LearningLog &log)
    : m_log(log)
{
    connect(&m_finder, &NeedsFinder::found, this, [this](const std::vector<Need> &needs) {
        m_log.noticeGame(needs);
        if (!m_isNoticed)
            return;
        m_summary = CoachWording::summaryOf(needs);
        emit summaryChanged(m_summary);
    });
}

void PracticeCoach::follow(const PracticeController &game)
{
    m_isNoticed = false;
    m_summary.clear();
    const auto noticeIfSolved = [this, &game] {
        if (game.game().isSolved())
            notice(game);
    };
    connect(&game, &PracticeController::changed, this, noticeIfSolved);
    noticeIfSolved();
}

void PracticeCoach::notice(const PracticeController &game)
{
    if (!std::exchange(m_isNoticed, true))
        m_finder.start(game.saved(), game.settings().uniquenessHints());
}

void PracticeCoach::speakThrough(HelpPanel &panel, const PracticeController &game)
{
    if (!game.game().puzzle().sudoku())
        return;
    auto *button = new DrillButton(m_log, panel);
    button->setFocusPolicy(Qt::TabFocus);
    const auto refresh = [button, &game] { button->setWithheld(!game.game().isSolved()); };
    refresh();
    connect(&game, &PracticeController::changed, button, refresh);
    connect(button, &DrillButton::drillRequested, this, &PracticeCoach::drillRequested);
    panel.addBelow(button);
    panel.setEpilogue(m_summary);
    connect(this, &PracticeCoach::summaryChanged, &panel, &HelpPanel::setEpilogue);
}

} // namespace sudoduel
