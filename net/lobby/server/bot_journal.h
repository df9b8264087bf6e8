#pragma once

#include "net/room/journal.h"

#include <QFile>

namespace sudoduel {

/// The running match of one of a lobby's own bots, in a file that only its owner can read. One that cannot be
/// written or read costs only that match, so nobody is told.
class BotJournal final : public Journal
{
public:
    /// Its folder is made when it is first needed.
    explicit BotJournal(const QString &path);

    /// The match that a killed lobby left, if it can still be rejoined. Otherwise the file is removed.
    std::optional<UnfinishedMatch> takeUp(const Clock &clock);
    /// Leaves the file as it is from now on.
    void close() { m_file.close(); }

    void write(const JournalEntry &entry) override;
    void clear() override;

private:
    void restart(const std::vector<JournalEntry> &entries);

    QFile m_file;
};

/// Nothing for another version, or if a line is damaged. A last line that was cut short is ignored.
std::optional<std::vector<JournalEntry>> parseBotJournal(const QByteArray &content);

} // namespace sudoduel
