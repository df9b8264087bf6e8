#pragma once

#include "app/files/data_folder.h"
#include "core/learn/progress.h"

#include <QObject>

namespace sudoduel {

class Clock;

/// The player's lessons, drills and troubles, which are kept in the ledger learning.jsonl. A change counts at
/// once, even if it cannot be written. A copy that does not own the folder writes nothing.
class LearningLog : public QObject
{
    Q_OBJECT

public:
    /// After so many added lines, the file is written afresh with one for each topic.
    static constexpr int mostAddedLines = 1000;

    /// Reads the file. The folder and the clock must outlive this.
    LearningLog(const DataFolder &folder, const Clock &clock);

    /// To ask what to offer, give both of these to drillToOffer().
    const LearningProgress &progress() const { return m_progress; }
    Day today() const;
    /// For the user, if some of the file could not be read.
    const QString &warning() const { return m_warning; }

    void finishLesson(Topic topic);
    /// For the first answer to each position of a drill.
    DrillRound answerDrill(Topic topic, bool isRight);
    void noticeGame(std::span<const Need> needs);

signals:
    void changed();
    /// Once, until saving works again.
    void failed(const QString &message);

private:
    void saveChangesSince(const LearningProgress &before);
    tl::expected<void, QString> rewrite();

    const DataFolder &m_folder;
    const Clock &m_clock;
    LearningProgress m_progress;
    QString m_warning;
    /// The lines that are damaged or too new, which stay in the file; or why it could not be read at all.
    tl::expected<QStringList, QString> m_foreignLines;
    /// Absent until this run has written the file afresh, and after a failure.
    std::optional<int> m_addedLines;
    bool m_isFailing = false;
};

} // namespace sudoduel
