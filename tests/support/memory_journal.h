#pragma once

#include "net/room/journal.h"

namespace sudoduel::test {

/// Keeps entries as bytes, as a file would.
class MemoryJournal final : public Journal
{
public:
    void write(const JournalEntry &entry) override
    {
        if (std::holds_alternative<entry::Opened>(entry))
            clear();
        lines.append(encode(entry));
    }

    void clear() override { lines.clear(); }

    std::optional<UnfinishedMatch> read() const
    {
        std::vector<JournalEntry> entries;
        for (const QByteArray &line : lines)
            entries.push_back(decodeJournalEntry(line).value());
        return UnfinishedMatch::from(entries);
    }

    QByteArrayList lines;
};

} // namespace sudoduel::test
