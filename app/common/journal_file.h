#pragma once

#include "app/files/data_folder.h"
#include "app/files/text/read_error.h"
#include "net/room/journal.h"

#include <QFile>
#include <QObject>

namespace sudoduel {

/// The running match, in journal.jsonl. In a borrowed folder nothing is read or written.
class JournalFile final : public QObject, public Journal
{
    Q_OBJECT

public:
    explicit JournalFile(const DataFolder &folder);

    /// The match that a killed program left, if it can still be rejoined. One that is too old is
    /// conceded; a file that cannot be read is moved to journal.jsonl.damaged, and reported by failed().
    std::optional<UnfinishedMatch> takeUp(const Clock &clock);
    /// Saves it as a replay in which this player left, and clears the journal.
    void concede(const UnfinishedMatch &match);

    void write(const JournalEntry &entry) override;
    void clear() override;

signals:
    /// For the user; at most once for each match.
    void failed(const QString &warning);

private:
    void create();
    void rewrite(const QByteArray &content);
    void giveUp();

    const DataFolder &m_folder;
    QFile m_file;
};

/// A last line that was cut short is ignored.
ReadResult<std::vector<JournalEntry>> parseJournal(const QString &text);
/// The entry's line; for `Opened`, the header.
QByteArray formatLine(const JournalEntry &entry);

} // namespace sudoduel
