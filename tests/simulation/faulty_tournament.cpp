#include "tests/simulation/faulty_tournament.h"

#include "tests/simulation/tournament_findings.h"

namespace sudoduel::test {
namespace {

/// Shorter outages, however many, add up to less than makes a no-show.
constexpr Millis briefOutage = 8s;

struct Mishap
{
    enum class Kind : std::uint8_t {
        KillLobby,
        Kill,
        KillForGood,
        Cut,
        CutLobby,
        SleepLobby,
        Leave,
        Pause,
        Remove
    };

    Kind kind = Kind::KillLobby;
    /// After the one before it began, or after the start.
    Millis delay{};
    Millis duration{};
    int entrant = 0;
};

struct Evening
{
    TournamentPlan plan;
    std::vector<SimulatedEntrant::Habits> entrants;
    FakeNetwork::Conditions conditions;
    /// The first entrant's program runs the lobby, so they are killed together.
    bool sharesMachine = false;
    std::vector<Mishap> mishaps;

    QString describe() const
    {
        constexpr std::array words{"lobby killed", "killed", "killed for good", "cut",    "lobby cut",
                                   "lobby asleep", "left",   "paused",          "removed"};
        QString text = QString("%1 of %2 with %3 house bots%4")
                           .arg(tournamentKindIds[indexOf(plan.kind)].data())
                           .arg(*plan.startsWith)
                           .arg(*plan.startsWith - std::ssize(entrants))
                           .arg(sharesMachine ? ", run by 0" : "");
        for (const Mishap &mishap : mishaps)
            text += QString(", after %1 ms %2 (%3) for %4 ms")
                        .arg(mishap.delay.count())
                        .arg(words[indexOf(mishap.kind)])
                        .arg(mishap.entrant)
                        .arg(mishap.duration.count());
        return text;
    }
};

Evening smallEvening(std::uint64_t seed)
{
    Random random(seed);
    const auto kind = static_cast<TournamentKind>(seed % tournamentKindIds.size());
    const int entrants = random.between(3, kind == TournamentKind::Knockout ? 6 : 4);
    Evening evening{.plan = {kind, entrants, shortestArena},
                    .conditions = {Millis(random.between(0, 60)), Millis(random.between(0, 30)), 10},
                    .sharesMachine = random.chance(40)};
    const int houseBots = random.chance(10) ? 1 : 0;
    for (int number = houseBots; number < entrants; ++number)
        evening.entrants.push_back({.profile = {.pace = Millis(random.between(5000, 12'000))},
                                    .pace = Millis(random.between(250, 700)),
                                    .rules = random.chance(5) ? currentStandard : RulesetId::Classic});
    for (int count = random.between(0, 4); count > 0; --count)
        evening.mishaps.push_back(
            {static_cast<Mishap::Kind>(random.between(0, random.chance(40) ? 1 : 8)),
             Millis(random.between(0, 30'000)),
             Millis(random.chance(70) ? random.between(100, 8000) : random.between(8000, 130'000)),
             random.between(0, entrants - houseBots - 1)});
    return evening;
}

Evening fullEvening(std::uint64_t seed)
{
    Random random(seed);
    Evening evening{
        .plan = {static_cast<TournamentKind>(seed % tournamentKindIds.size()), mostEntrants, shortestArena},
        .conditions = {2ms, 2ms},
        .mishaps = {{Mishap::Kind::KillLobby, Millis(random.between(5000, 30'000)), 5s}}};
    for (int number = 0; number < mostEntrants; ++number)
        evening.entrants.push_back({.pace = Millis(random.between(100, 400))});
    return evening;
}

class TournamentRun
{
public:
    TournamentRun(std::uint64_t seed, const Evening &evening, TournamentCampaign &campaign)
        : m_evening(evening)
        , m_campaign(campaign)
        , m_hall(seed, evening.plan)
    {}

    QStringList play()
    {
        gather();
        suffer();
        if (!m_hall.runUntil([this] { return isAllPlayed(); }, 3h)
            || !m_hall.runUntil(TournamentPhase::Finished, 3h))
            return {"it never ended"};
        m_findings += findingsOf(m_hall, m_hardships);
        const TournamentState ended = m_hall.state();
        setLobbyKilled(true);
        m_hall.run(1s);
        setLobbyKilled(false);
        bool isTold = false;
        const QObject context;
        QObject::connect(&m_hall.organiser(), &TournamentClient::changed, &context,
                         [&isTold] { isTold = true; });
        if (!m_hall.runUntil([&isTold] { return isTold; }) || m_hall.state() != ended)
            m_findings.append("a restart changed the end");
        for (const ListedFixture &listed : ended.fixtures) {
            m_campaign.played += listed.fixture.basis == FixtureBasis::Played ? 1 : 0;
            m_campaign.walkovers += listed.fixture.basis == FixtureBasis::Walkover ? 1 : 0;
            m_campaign.replayed += listed.fixture.draws + listed.fixture.failures;
        }
        return m_findings;
    }

private:
    void gather()
    {
        m_hall.network().setConditions(m_evening.conditions);
        for (const SimulatedEntrant::Habits &habits : m_evening.entrants)
            m_hall.enter(habits, m_evening.sharesMachine && m_hall.entrants().empty());
        // Following a large one all the way would cost more than playing it.
        if (m_evening.plan.startsWith == mostEntrants)
            return;
        m_hall.organiser().fillWithBots(*m_evening.plan.startsWith);
        QObject::connect(&m_hall.organiser(), &TournamentClient::changed, [this] { checkNothingIsLost(); });
        std::ignore = m_hall.runUntil(TournamentPhase::Running);
    }

    /// A mishap may begin while another lasts, but not at the same machine.
    void suffer()
    {
        std::multimap<Millis, std::pair<Mishap, bool>> events;
        std::map<const Machine *, Millis> busyUntil;
        Millis at = m_hall.now();
        for (const Mishap &mishap : m_evening.mishaps) {
            Millis &until = busyUntil[&machineOf(mishap)];
            at = std::max(at + mishap.delay, until);
            until = at + mishap.duration + 1ms;
            events.emplace(at, std::pair(mishap, true));
            events.emplace(at + mishap.duration, std::pair(mishap, false));
        }
        for (const auto &[time, event] : events) {
            m_hall.run(time - m_hall.now());
            apply(event.first, event.second);
        }
    }

    Machine &machineOf(const Mishap &mishap) const
    {
        using enum Mishap::Kind;
        const bool hitsLobby = mishap.kind == KillLobby || mishap.kind == CutLobby
                               || mishap.kind == SleepLobby || mishap.kind == Pause;
        return hitsLobby ? m_hall.lobbyMachine() : m_hall.entrant(mishap.entrant).machine();
    }

    void apply(const Mishap &mishap, bool begins)
    {
        using enum Mishap::Kind;
        Machine &machine = machineOf(mishap);
        const bool isAtLobby = &machine == &m_hall.lobbyMachine();
        SimulatedEntrant &entrant = m_hall.entrant(mishap.entrant);
        noteHardship(mishap, isAtLobby);
        if (mishap.kind <= KillForGood && isAtLobby)
            setLobbyKilled(begins);
        else if (mishap.kind <= KillForGood)
            setKilled(mishap.entrant, begins, mishap.kind == KillForGood);
        else if (mishap.kind == Cut || mishap.kind == CutLobby)
            machine.setOnline(!begins);
        else if (mishap.kind == SleepLobby)
            begins ? machine.sleep(m_hall.now() + mishap.duration) : machine.wake();
        else if (mishap.kind == Leave && entrant.entry())
            begins ? entrant.entry()->leave() : entrant.entry()->enter();
        else if (mishap.kind == Pause)
            m_hall.organiser().setPaused(begins);
        else if (mishap.kind == Remove && begins)
            m_hall.organiser().remove(entrant.identity().key());
    }

    void noteHardship(const Mishap &mishap, bool isAtLobby)
    {
        using enum Mishap::Kind;
        const bool isLong = mishap.duration > briefOutage;
        if (mishap.kind == Remove || (mishap.kind == KillForGood && !isAtLobby))
            m_hardships.unheard.insert(mishap.entrant);
        if (mishap.kind == Leave || m_hardships.unheard.contains(mishap.entrant) || (isLong && !isAtLobby))
            m_hardships.absent.insert(mishap.entrant);
    }

    void setKilled(int number, bool killed, bool isForGood)
    {
        SimulatedEntrant &entrant = m_hall.entrant(number);
        if (isForGood)
            m_dead.insert(number);
        m_campaign.entrantKills += killed ? 1 : 0;
        if (killed)
            entrant.kill();
        else if (!m_dead.contains(number))
            entrant.start();
    }

    void setLobbyKilled(bool killed)
    {
        m_campaign.lobbyKills += killed ? 1 : 0;
        if (killed)
            m_hall.killLobby();
        else if (const QString problem = m_hall.startLobby(); !problem.isEmpty())
            m_findings.append(problem);
        if (m_evening.sharesMachine)
            setKilled(0, killed, false);
    }

    bool isAllPlayed()
    {
        // A command that went into a dying lobby is lost, and the organiser sees that.
        if (m_evening.plan.startsWith != mostEntrants && m_hall.state().phase == TournamentPhase::Paused)
            m_hall.organiser().setPaused(false);
        return std::ranges::all_of(m_hall.entrants(), [](const auto &entrant) {
            return !entrant->entry() || entrant->status() == EntryStatus::Done
                   || entrant->status() == EntryStatus::Removed;
        });
    }

    void checkNothingIsLost()
    {
        std::map<FixtureIndex, Fixture> decided;
        for (const ListedFixture &listed : m_hall.state().fixtures) {
            if (listed.fixture.result)
                decided[listed.index] = listed.fixture;
        }
        for (const auto &[index, fixture] : std::exchange(m_decided, decided)) {
            if (decided[index] != fixture)
                m_findings.append("a result that was shown has changed");
        }
    }

    const Evening &m_evening;
    TournamentCampaign &m_campaign;
    Hardships m_hardships;
    std::set<int> m_dead;
    std::map<FixtureIndex, Fixture> m_decided;
    QStringList m_findings;
    TournamentHall m_hall;
};

TournamentCampaign runEvenings(std::uint64_t first, int count, Evening (*eveningFrom)(std::uint64_t))
{
    TournamentCampaign campaign;
    for (std::uint64_t seed = first; campaign.tournaments < count; ++seed, ++campaign.tournaments) {
        const Evening evening = eveningFrom(seed);
        if (const QStringList findings = TournamentRun(seed, evening, campaign).play(); !findings.isEmpty())
            campaign.failures.append(
                QString("%1: %2 (%3)").arg(seed).arg(findings.join("; "), evening.describe()));
    }
    return campaign;
}

} // namespace

TournamentCampaign TournamentCampaign::run(std::uint64_t first, int count)
{
    return runEvenings(first, count, smallEvening);
}

TournamentCampaign TournamentCampaign::runFull(std::uint64_t first, int count)
{
    return runEvenings(first, count, fullEvening);
}

QString TournamentCampaign::summary() const
{
    return QString("%1 tournaments, %2 fixtures played, %3 walkovers, %4 matches played again, %5 kills of "
                   "the lobby, "
                   "%6 of entrants; %7 failed")
        .arg(tournaments)
        .arg(played)
        .arg(walkovers)
        .arg(replayed)
        .arg(lobbyKills)
        .arg(entrantKills)
        .arg(failures.size());
}

} // namespace sudoduel::test
