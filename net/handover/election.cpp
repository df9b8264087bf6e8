#include "net/handover/election.h"

namespace sudoduel {
namespace {

/// The first in line may not reach enough of the others, so after the wait each gets a turn of this length.
constexpr Millis turnTime = 2s;
constexpr int mostTurns = 4;

} // namespace

bool isStartOf(const Replay &replay, const to_guest::Candidacy &candidacy)
{
    if (candidacy.commands > std::ssize(replay.commands))
        return false;
    const Replay start{replay.setup, {replay.commands.begin(), replay.commands.begin() + candidacy.commands}};
    return Match::after(start).hash() == candidacy.hash;
}

Election::Election(const PredictedMatch &match, std::span<const GuestContact> contacts, SeatIndex lostHost,
                   Share needed, Millis hostLastHeard, Millis now)
    : m_match(match)
    , m_needed(needed)
    , m_hostLastHeard(hostLastHeard)
    , m_start(now)
{
    const auto isIn = [&match](SeatIndex seat) { return !match.confirmed().state().seats[seat].vacatedAt; };
    m_computers = isIn(0) ? 1 : 0;
    for (const GuestContact &contact : contacts) {
        if (!isIn(contact.seat))
            continue;
        ++m_computers;
        if (contact.seat != match.seat() && contact.seat != lostHost)
            m_others.push_back(contact.seat);
    }
}

void Election::hear(SeatIndex seat, const to_guest::Candidacy &candidacy, Millis now)
{
    if (std::ranges::count(m_others, seat) == 0)
        return;
    const auto [place, isNew] = m_entries.try_emplace(seat);
    Entry &entry = place->second;
    const bool isSameList =
        !isNew && entry.candidacy.commands == candidacy.commands && entry.candidacy.hash == candidacy.hash;
    entry = {candidacy, now, isSameList ? entry.canFollow : isStartOf(m_match.replay(), candidacy)};
    // Bounded, or a guest could keep the others waiting for ever.
    m_hostLastHeard = std::max(m_hostLastHeard, std::min(candidacy.hostLastHeard, m_start));
}

Election::Result Election::resultAt(Millis now) const
{
    if (!suffices(1 + static_cast<int>(m_others.size())))
        return Result::Failed;
    const auto commands = std::ssize(m_match.replay().commands);
    int present = 1;
    int ahead = 0;
    bool isOutdone = false;
    for (const auto &[seat, entry] : m_entries) {
        if (!entry.isFreshAt(now))
            continue;
        present += entry.canFollow ? 1 : 0;
        ahead += entry.canFollow && entry.candidacy.commands == commands && seat < m_match.seat() ? 1 : 0;
        isOutdone = isOutdone || entry.candidacy.commands > commands;
    }
    if (present > std::ssize(m_others) && ahead == 0)
        return Result::Won;
    // A program that wakes or restarts late has yet to hear the others.
    const Millis deadline =
        std::max(m_hostLastHeard + limits::goneAfter + limits::gatheringTime, m_start + limits::lastChance);
    if (!isOutdone && suffices(present) && now >= deadline + std::min(ahead, mostTurns) * turnTime)
        return Result::Won;
    const bool isAlone =
        std::ranges::none_of(m_entries, [now](const auto &each) { return each.second.isFreshAt(now); });
    return now < deadline + (isAlone ? 0ms : (mostTurns + 1) * turnTime) ? Result::Open : Result::Failed;
}

std::map<SeatIndex, std::vector<to_host::Move>> Election::followersAt(Millis now) const
{
    std::map<SeatIndex, std::vector<to_host::Move>> followers{{m_match.seat(), m_match.unconfirmed()}};
    for (const auto &[seat, entry] : m_entries) {
        if (entry.canFollow && entry.isFreshAt(now))
            followers[seat] = entry.candidacy.moves;
    }
    return followers;
}

bool Election::suffices(int computers) const
{
    return m_needed == Share::Any || 2 * computers > m_computers
           || (m_needed == Share::Half && 2 * computers == m_computers);
}

} // namespace sudoduel
