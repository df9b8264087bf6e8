#pragma once

#include "net/room/journal.h"

#include <QObject>

namespace sudoduel {

class MatchClient;
class MatchHost;

/// Keeps the journal of a peer's matches. Everything is written before it is
/// sent, so that nobody else ever knows more of this side's doings than its journal does.
class JournalWriter : public QObject
{
public:
    /// `host` is null for a guest. A match that is already running must be the one in the journal.
    JournalWriter(Journal &journal, const MatchClient &client, const MatchHost *host,
                  std::optional<SignedPairing> pairing, std::function<Directions()> directions);
    /// Leaving a room on purpose leaves nothing to come back to.
    ~JournalWriter() override;

    /// For a guest that has become the host, and has added these to its list.
    void inherit(const MatchHost &host, std::span<const Command> added);

private:
    void writeStampsOf(const MatchHost &host);
    void open(entry::Opened opening, Millis origin);
    void write(const JournalEntry &entry);
    bool isInTouch() const;
    void writeTouch();
    void noteTouch();
    void close();

    Journal &m_journal;
    const MatchClient &m_client;
    const MatchHost *m_host;
    std::optional<SignedPairing> m_pairing;
    std::function<Directions()> m_directions;
    std::unique_ptr<Timer> m_timer;
    bool m_isOpen;
};

} // namespace sudoduel
