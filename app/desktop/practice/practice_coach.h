#pragma once

#include "app/desktop/practice/coach/needs_finder.h"

namespace sudoduel {

class HelpPanel;
class LearningLog;
class PracticeController;

/// Notes what each practice game needed, and says so when it is solved.
class PracticeCoach : public QObject
{
    Q_OBJECT

public:
    explicit PracticeCoach(LearningLog &log);

    /// From now on, instead of any earlier game. It is noted once, however often its end is undone.
    void follow(const PracticeController &game);
    /// For a game that is given up, which tells as much as a solved one.
    void notice(const PracticeController &game);
    /// Makes the panel of the game that is followed list its needs and offer a drill, while it is solved.
    void speakThrough(HelpPanel &panel, const PracticeController &game);

signals:
    void summaryChanged(const QStringList &summary);
    void drillRequested(sudoduel::Topic topic);

private:
    LearningLog &m_log;
    NeedsFinder m_finder;
    /// Whether the finder's latest game is the one that is followed.
    bool m_isNoticed = false;
    QStringList m_summary;
};

} // namespace sudoduel
