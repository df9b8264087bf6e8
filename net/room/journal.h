#pragma once

#include "net/time/clock.h"
#include "net/wire/journal_entry.h"

#include <QCborArray>

namespace sudoduel {

/// Where a program keeps the entries of its running match. Failing to keep them must not stop it.
class Journal
{
public:
    virtual ~Journal() = default;

    /// The entry outlives a kill once this returns. `Opened` replaces everything before it.
    virtual void write(const JournalEntry &entry) = 0;
    /// The match is over.
    virtual void clear() = 0;
};

/// What a journal's entries add up to.
struct UnfinishedMatch
{
    entry::Opened opening;
    Replay replay;
    /// This seat's moves that the list does not hold yet.
    std::vector<to_host::Move> unconfirmed;
    /// As Clock::wallTime().
    Millis lastInTouch{};
    QCborArray commandsAsSent;
    SeatIndex hostSeat = 0;

    /// Nothing unless the entries are those of one match, in an order that can have happened.
    static std::optional<UnfinishedMatch> from(const std::vector<JournalEntry> &entries);

    /// Makes that guest the host, with the tokens that go with it. It and this seat must have contacts.
    void passTo(SeatIndex heir);

    /// Nobody else could reach its room, and nobody is kept waiting, so the clock stands still until the
    /// player is back.
    bool isOffline() const;
    /// The same match, for another seat at the host's computer.
    UnfinishedMatch seenFrom(SeatIndex seat) const;

    /// On that clock: when the countdown ended, and when everyone could last be heard.
    Millis originOn(const Clock &clock) const;
    Millis lastHeardOn(const Clock &clock) const;
    /// Whether the others may still be waiting, or be there to tell how it ended.
    bool isWorthRejoining(const Clock &clock) const;
    /// The list of a player who does not come back.
    Replay conceded() const;
};

} // namespace sudoduel
