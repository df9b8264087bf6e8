#include "net/handover/election.h"

namespace sudoduel {
namespace {

/// The first in line may not reach enough of the others, so after the wait each gets a turn of this length.
constexpr Millis turnTime = 2s;
constexpr int mostTurns = 4;

/// As the list that the candidacy describes leaves it, if that is the start of this one.
std::optional<Match> matchSeenBy(const to_guest::Candidacy &candidacy, const Replay &replay)
{
    if (candidacy.commands > std::ssize(replay.commands))
        return std::nullopt;
    const Match match =
        Match::after({replay.setup, {replay.commands.begin(), replay.commands.begin() + candidacy.commands}});
    return match.hash() == candidacy.hash ? std::optional(match) : std::nullopt;
}

bool isIn(const Match &match, SeatIndex seat)
{
    return !match.state().seats[seat].vacatedAt;
}

} // namespace

bool isStartOf(const Replay &replay, const to_guest::Candidacy &candidacy)
{
    return matchSeenBy(candidacy, replay).has_value();
}

Election::Election(const PredictedMatch &match, std::span<const GuestContact> contacts, SeatIndex lostHost,
                   Share needed, Millis hostLastHeard, Millis now)
    : m_match(match)
    , m_needed(needed)
    , m_hostLastHeard(hostLastHeard)
    , m_start(now)
{
    for (const GuestContact &contact : contacts) {
        m_seatsWithComputers.push_back(contact.seat);
        if (isIn(match.confirmed(), contact.seat) && contact.seat != match.seat() && contact.seat != lostHost)
            m_others.push_back(contact.seat);
    }
}

void Election::hear(SeatIndex seat, const to_guest::Candidacy &candidacy, Millis now)
{
    if (std::ranges::count(m_others, seat) == 0)
        return;
    const auto [place, isNew] = m_entries.try_emplace(seat);
    Entry &entry = place->second;
    if (isNew || entry.candidacy.commands != candidacy.commands || entry.candidacy.hash != candidacy.hash) {
        const std::optional<Match> theirs = matchSeenBy(candidacy, m_match.replay());
        entry.canFollow = theirs.has_value();
        entry.computers = theirs ? computersIn(*theirs) : 0;
    }
    entry.candidacy = candidacy;
    entry.heardAt = now;
    // Bounded, or a guest could keep the others waiting for ever.
    m_hostLastHeard = std::max(m_hostLastHeard, std::min(candidacy.hostLastHeard, m_start));
}

Election::Result Election::resultAt(Millis now) const
{
    if (!suffices(1 + static_cast<int>(m_others.size()), computersIn(m_match.confirmed())))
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
    const bool hasEnough = hasEnoughFollowersAt(now);
    if (hasEnough && present > std::ssize(m_others) && ahead == 0)
        return Result::Won;
    // A program that wakes or restarts late has yet to hear the others.
    const Millis deadline =
        std::max(m_hostLastHeard + limits::goneAfter + limits::gatheringTime, m_start + limits::lastChance);
    if (!isOutdone && hasEnough && now >= deadline + std::min(ahead, mostTurns) * turnTime)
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

int Election::computersIn(const Match &match) const
{
    return static_cast<int>(
        std::ranges::count_if(m_seatsWithComputers, [&match](SeatIndex seat) { return isIn(match, seat); }));
}

bool Election::suffices(int computers, int outOf) const
{
    return m_needed == Share::Any || 2 * computers > outOf
           || (m_needed == Share::Half && 2 * computers == outOf);
}

/// A guest who has not heard that some seats were given up may be electing with those too. So it counts only
/// toward a share of all that its own list still has.
bool Election::hasEnoughFollowersAt(Millis now) const
{
    std::vector counts{computersIn(m_match.confirmed())};
    for (const auto &[seat, entry] : m_entries) {
        if (entry.canFollow && entry.isFreshAt(now))
            counts.push_back(entry.computers);
    }
    std::ranges::sort(counts);
    for (int followers = 1; followers <= std::ssize(counts); ++followers) {
        if (suffices(followers, counts[followers - 1]))
            return true;
    }
    return false;
}

} // namespace sudoduel
