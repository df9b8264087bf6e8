#pragma once

#include "app/desktop/kit/screens/navigator.h"
#include "app/desktop/kit/tasks/background_task.h"
#include "app/desktop/match/controllers/match_report.h"
#include "core/learn/topic.h"
#include "core/practice/sheet.h"

namespace sudoduel {

struct Context;
class ReplaysScreen;
class ResultScreen;

/// The screens about finished matches: the list of replays, a result, its playback and its review.
class ReplayFlow : public QObject
{
    Q_OBJECT

public:
    ReplayFlow(Context &context, Navigator &navigator);

    void showList();
    /// Starts at the result of a replay that was opened some other way.
    void showReplay(const Replay &replay);
    /// Makes another flow's result screen lead to playback and review. `back` shows it again.
    void leadOnFrom(const ResultScreen &result, const MatchReport &report, const std::function<void()> &back);

signals:
    /// From a review: the position that was reached after `elapsed`.
    void practiceRequested(const sudoduel::Grid &clues, const sudoduel::Sheet &sheet,
                           sudoduel::Millis elapsed);
    void drillRequested(sudoduel::Topic topic);
    void ended();

private:
    void openFile(ReplaysScreen &list, const QString &path);
    void showResult(const Replay &replay, const std::function<void()> &done);

    Context &m_context;
    Navigator &m_navigator;
    BackgroundTask m_task;
    /// Where the list's cursor returns to.
    QString m_lastOpened;
};

} // namespace sudoduel
