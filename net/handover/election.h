#pragma once

#include "net/room/predicted_match.h"
#include "net/wire/handover_messages.h"

#include <map>

namespace sudoduel {

/// Whether the list that the candidacy describes is the start of this one.
bool isStartOf(const Replay &replay, const to_guest::Candidacy &candidacy);

/// One guest's view of who is to follow a lost host: whoever has the longest list, so that no confirmed move
/// is lost, and among those the lowest seat. It has no links and no timer. Times are the match's.
class Election
{
public:
    /// How many of the computers that were still in the match it takes to go on. The lost host's counts.
    enum class Share : std::uint8_t { Any, Half, MoreThanHalf };
    enum class Result : std::uint8_t { Open, Won, Failed };

    /// The match must outlive it, and confirm nothing meanwhile.
    Election(const PredictedMatch &match, std::span<const GuestContact> contacts, SeatIndex lostHost,
             Share needed, Millis hostLastHeard, Millis now);

    /// The other guests that are still in the match.
    const std::vector<SeatIndex> &others() const { return m_others; }
    void hear(SeatIndex seat, const to_guest::Candidacy &candidacy, Millis now);

    /// While another guest is winning, it stays open for long enough to hear from them.
    Result resultAt(Millis now) const;
    /// The latest that any guest heard the host.
    Millis hostLastHeard() const { return m_hostLastHeard; }
    /// The unconfirmed moves of each seat that would play on here, this one included.
    std::map<SeatIndex, std::vector<to_host::Move>> followersAt(Millis now) const;

private:
    struct Entry
    {
        to_guest::Candidacy candidacy;
        Millis heardAt{};
        /// Its list is the start of ours.
        bool canFollow = false;
        /// If so, how many are in the match by that list.
        int computers = 0;

        bool isFreshAt(Millis now) const { return now <= heardAt + limits::candidacyLasts; }
    };

    int computersIn(const Match &match) const;
    bool suffices(int computers, int outOf) const;
    bool hasEnoughFollowersAt(Millis now) const;

    const PredictedMatch &m_match;
    Share m_needed;
    Millis m_hostLastHeard;
    Millis m_start;
    /// The first host's, and then those of the guests.
    std::vector<SeatIndex> m_seatsWithComputers{0};
    std::vector<SeatIndex> m_others;
    std::map<SeatIndex, Entry> m_entries;
};

} // namespace sudoduel
