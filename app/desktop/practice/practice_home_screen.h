#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/files/save_file.h"
#include "core/learn/topic.h"
#include "core/practice/new_puzzle.h"

namespace sudoduel {

class LearningLog;
class Table;
class Text;

/// Every way to start a practice game, and the games that are open.
class PracticeHomeScreen : public Screen
{
    Q_OBJECT

public:
    PracticeHomeScreen(const PuzzleChoice &choice, bool dailyIsSolved, const LearningLog &learning);

    void setSaves(const std::vector<SaveSummary> &saves);
    void setNotice(const QString &text, bool isError);

signals:
    void newRequested(const sudoduel::PuzzleChoice &choice);
    void dailyRequested();
    void openRequested();
    void pasteRequested();
    void typeRequested();
    void drillRequested(sudoduel::Topic topic);
    void statisticsRequested();
    void resumeRequested(const QString &path);

private:
    QStringList m_paths;
    Table *m_saves;
    Text *m_notice;
};

} // namespace sudoduel
