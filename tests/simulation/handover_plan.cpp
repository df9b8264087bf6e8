#include "tests/simulation/handover_plan.h"

#include "core/puzzle/random.h"

namespace sudoduel::test {
namespace {

constexpr Millis longestShortOutage = 10s;
constexpr Millis neverBack = 10min;
/// From the loss of a host until its heir is sure to have everyone, with a short outage on the way.
constexpr Millis timeToChange = 55s;

class Planner
{
public:
    explicit Planner(std::uint64_t seed)
        : m_random(seed)
    {}

    HandoverPlan plan()
    {
        using enum HandoverPlan::Story;
        m_plan.story =
            m_random.pick(std::array{HostIsLost, HostIsLost, GuestIsLostToo, HeirIsLostToo, HeirIsLostToo,
                                     HeirReturns, HostReturns, Split, Split, Chaos, Chaos});
        addRoom();
        addIncidents(time(0s, 25s));
        return m_plan;
    }

private:
    Millis time(Millis low, Millis high)
    {
        return Millis(m_random.between(static_cast<int>(low.count()), static_cast<int>(high.count())));
    }

    int someGuest() { return m_random.between(1, m_faults.players() - 1); }

    void addRoom()
    {
        m_faults.standsBy = true;
        m_faults.prospect = FaultPlan::Prospect::Absent;
        m_faults.settings.mode = m_random.pick(
            std::array{Mode::TwoVsTwo, Mode::TwoVsTwo, Mode::ThreeVsThree, Mode::Coop, Mode::Race});
        const ModeRule &rule = m_faults.rule();
        if (rule.hasPlaces || (m_faults.settings.allowsStandard() && m_random.chance(50)))
            m_faults.settings.ruleset = RulesetId::Standard1;
        if (!rule.hasPlaces && m_random.chance(55))
            m_faults.venue = static_cast<FaultPlan::Venue>(m_random.between(1, 3));
        m_faults.conditions = {time(1ms, 120ms), time(0ms, 80ms), m_random.below(30)};
        m_faults.lingers = m_random.chance(50);
        const int seats = m_faults.hasLobby() ? rule.fewestSeats : addOwnTerms();
        // Quick enough to finish while the host is waited for, or slow enough to see a second one go.
        const bool isSlow = m_plan.story == HandoverPlan::Story::HeirIsLostToo
                            || m_plan.story == HandoverPlan::Story::HeirReturns || m_random.chance(30);
        while (m_faults.players() < seats - m_faults.ownBots)
            m_faults.paces.push_back((isSlow ? time(1800ms, 2400ms) : time(300ms, 1200ms))
                                     * (rule.teams == 1 ? seats : 1));
    }

    /// Gives the number of seats.
    int addOwnTerms()
    {
        const ModeRule &rule = m_faults.rule();
        const int seats = m_random.between(rule.fewestSeats, std::min(rule.mostSeats, 7));
        m_faults.settings.fewestPlayers = seats;
        m_faults.ownBots = m_random.chance(20) ? m_random.between(0, seats - 2) : 0;
        if (rule.hasTimeLimit && m_random.chance(20)) {
            m_faults.settings.limit = time(15s, 60s);
            m_faults.settings.hasChosenLimit = m_faults.settings.wantsStandard();
        }
        return seats;
    }

    void addIncidents(Millis start)
    {
        using enum HandoverPlan::Story;
        switch (m_plan.story) {
        case HostIsLost:
            addLoss(0, start);
            // A lone guest that was itself away does not play on.
            if (m_faults.players() > 2 && m_random.chance(60))
                addOutage(someGuest(), time(std::max(start - longestShortOutage, 0ms), start + 35s),
                          longestShortOutage);
            if (m_faults.venue == FaultPlan::Venue::Lobby && m_random.chance(40))
                m_faults.lobbyOwner = 0;
            return;
        case GuestIsLostToo:
            addLoss(0, start);
            return addLoss(someGuest(), start + time(0s, 20s));
        case HeirIsLostToo:
            addLoss(0, start);
            return addLoss(Incident::heir, start + timeToChange - time(0s, 15s));
        case HeirReturns:
            addLoss(0, start);
            return addOutage(Incident::heir, start + timeToChange - time(0s, 15s), longestShortOutage);
        case HostReturns:
            return addOutage(0, start, longestShortOutage);
        case Split:
            return addSplit(start);
        case Chaos:
            return addChaos(start);
        }
    }

    void addLoss(int player, Millis at)
    {
        using enum Incident::Kind;
        const Incident::Kind kind = m_random.pick(std::array{Kill, Kill, Cut, Sleep, Quit});
        m_faults.incidents.push_back(
            {kind, player, at, kind == Quit || m_random.chance(50) ? neverBack : time(65s, 90s)});
    }

    void addOutage(int player, Millis at, Millis longest, Millis shortest = 100ms)
    {
        using enum Incident::Kind;
        m_faults.incidents.push_back(
            {m_random.pick(std::array{Kill, Kill, Cut, Sleep, Reset}), player, at, time(shortest, longest)});
    }

    /// It heals in the end, so that both parts report to the lobby.
    void addSplit(Millis at)
    {
        Incident split{Incident::Kind::Split, 0, at, m_random.chance(25) ? time(25s, 55s) : time(55s, 100s)};
        split.farSide = m_random.between(1, (1 << m_faults.players()) - 2);
        m_faults.incidents.push_back(split);
    }

    void addChaos(Millis start)
    {
        m_random.chance(50) ? addOutage(0, start, 36s, 25s) : addLoss(0, start);
        const Millis second = start + time(27s, 36s);
        const int victim = m_random.chance(50) ? 1 : someGuest();
        if (m_random.chance(25))
            addSplit(second);
        else if (m_random.chance(80))
            m_random.chance(50) ? addOutage(victim, second, 36s) : addLoss(victim, second);
    }

    Random m_random;
    HandoverPlan m_plan;
    FaultPlan &m_faults = m_plan.faults;
};

} // namespace

HandoverPlan HandoverPlan::from(std::uint64_t seed)
{
    return Planner(seed).plan();
}

bool HandoverPlan::mustGoOn() const
{
    const auto suffice = [this](int left, int of) {
        return left > 0 && (!faults.rule().isContest() || 2 * left > of || (!isRated() && 2 * left == of));
    };
    const int players = faults.players();
    switch (story) {
    case Story::HostIsLost:
    case Story::HeirReturns:
        return suffice(players - 1, players);
    case Story::GuestIsLostToo:
        return suffice(players - 2, players);
    case Story::HeirIsLostToo:
        return suffice(players - 2, players - 1);
    case Story::HostReturns:
        return true;
    case Story::Split:
    case Story::Chaos:
        break;
    }
    return false;
}

QString HandoverPlan::describe() const
{
    constexpr std::array stories{"host is lost", "guest is lost too", "heir is lost too",
                                 "heir returns", "host returns",      "split",
                                 "chaos"};
    return QString("%1, %2, %3")
        .arg(idOf(faults.settings.mode).data(), stories[indexOf(story)], faults.describe());
}

bool isLongOutage(const Incident &incident)
{
    return incident.duration > longestShortOutage;
}

} // namespace sudoduel::test
