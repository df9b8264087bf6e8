#include "net/lobby/server/tournament_marshal.h"

#include "core/tournament/arena_pairing.h"
#include "net/wire/tournament_limits.h"

namespace sudoduel {
namespace {

constexpr Millis marshalInterval = 1s;
/// A longer gap means that the lobby's computer slept, which costs nobody any time.
constexpr Millis longestGap = 5s;
/// Absence counts so many times more slowly while it may not be the entrant's fault.
constexpr int leniency = 10;

Millis longestMatch()
{
    return limitAt(slowestPace) + 2 * limits::loneReportWait;
}

} // namespace

TournamentMarshal::TournamentMarshal(const TournamentVenue &venue, TournamentRecord &record,
                                     std::function<void()> onChange)
    : m_venue(venue)
    , m_record(record)
    , m_onChange(std::move(onChange))
    , m_proceededAt(venue.clock.now())
    , m_timer(venue.clock.makeTimer([this] { proceed(); }))
{
    for (const FixtureIndex index : record.tournament().runningFixtures()) {
        const MatchId match = record.matchOf(record.tournament().fixtures()[index]);
        const Settlement settlement = venue.store.settlementOf(match).value_or(Settlement::Pending);
        m_watches[match] = {.isSettled = settlement != Settlement::Pending, .isInherited = true};
    }
    wake();
}

void TournamentMarshal::noteSettled(const MatchId &match)
{
    if (const auto watch = m_watches.find(match); watch != m_watches.end()) {
        watch->second.isSettled = true;
        wake();
    }
}

void TournamentMarshal::proceed()
{
    const Millis now = m_venue.clock.now();
    const Millis gap = now - std::exchange(m_proceededAt, now);
    const Millis passed = std::min(gap, longestGap);
    const Tournament &tournament = m_record.tournament();
    const bool isArena = tournament.plan().kind == TournamentKind::Arena;
    const auto isRunning = [&tournament] { return tournament.phase() == TournamentPhase::Running; };
    // First, so that whatever wakes it meanwhile comes sooner.
    if (tournament.phase() != TournamentPhase::Gathering && tournament.phase() != TournamentPhase::Finished)
        m_timer->startAt(now + marshalInterval);

    if (m_wasRunning && isArena)
        m_record.spend(passed);
    else if (m_wasRunning)
        countAbsences(passed);
    watchMatches(passed);
    if (isRunning() && isArena)
        callArena();
    else if (isRunning())
        callDueFixtures();
    // Followers have let the clock run on.
    if (m_wasRunning && gap > passed)
        m_onChange();
    m_wasRunning = isRunning();
}

void TournamentMarshal::watchMatches(Millis passed)
{
    std::map<MatchId, Watch> running;
    std::vector<TournamentEvent> events;
    for (const FixtureIndex index : m_record.tournament().runningFixtures()) {
        const MatchId match = m_record.matchOf(m_record.tournament().fixtures()[index]);
        if (const std::optional<TournamentEvent> event = review(index, match, m_watches[match], passed))
            events.push_back(*event);
        running.insert(m_watches.extract(match));
    }
    m_watches = std::move(running);
    add(events);
}

std::optional<TournamentEvent> TournamentMarshal::review(FixtureIndex index, const MatchId &match,
                                                         Watch &watch, Millis passed)
{
    const Fixture &fixture = m_record.tournament().fixtures()[index];
    const std::array sides{*fixture.first, *fixture.second};
    const auto standingBy =
        std::ranges::count_if(sides, [this](EntrantIndex side) { return standsBy(side); });
    const bool isPlayed = std::ranges::any_of(sides, [&](EntrantIndex side) {
        const Player *player = playerOf(side);
        return player && player->playing == match;
    });
    watch.age += passed;
    watch.deserted = standingBy > 0 && !isPlayed ? watch.deserted + passed : 0ms;
    watch.unattended = playerOf(sides[0]) || playerOf(sides[1]) ? 0ms : watch.unattended + absenceIn(passed);

    // Whoever stands by has sent all that they have.
    const bool isWaitOver = standingBy == std::ssize(sides) || watch.age >= longestMatch();
    if (isWaitOver && m_venue.results.isPending(match))
        m_venue.results.settleNow(match);
    if (watch.isSettled)
        return verdictOn(index, match);
    if (!m_venue.results.isPending(match)
        && (isWaitOver || watch.deserted >= limits::noShowTime || watch.unattended >= 3 * limits::noShowTime))
        return tournament_event::Failed{index, watch.isInherited};
    return std::nullopt;
}

TournamentEvent TournamentMarshal::verdictOn(FixtureIndex index, const MatchId &match) const
{
    const std::optional<PastMatch::Score> score = m_venue.store.hostsScoreIn(match);
    constexpr std::array results{FixtureResult::SecondWon, FixtureResult::Drawn, FixtureResult::FirstWon};
    if (score)
        return tournament_event::Played{index, results[indexOf(*score)]};
    return tournament_event::Failed{index};
}

Millis TournamentMarshal::absenceIn(Millis passed) const
{
    const auto entrants = static_cast<EntrantIndex>(m_record.tournament().entrants().size());
    for (EntrantIndex entrant = 0; entrant < entrants && !m_venue.results.mayBeAway(); ++entrant) {
        if (playerOf(entrant))
            return passed;
    }
    return passed / leniency;
}

void TournamentMarshal::countAbsences(Millis passed)
{
    const Tournament &tournament = m_record.tournament();
    for (EntrantIndex entrant = 0; entrant < std::ssize(tournament.entrants()); ++entrant) {
        if (standsBy(entrant))
            m_absences[entrant] = 0ms;
    }
    const Millis counted = absenceIn(passed);
    for (const FixtureIndex index : tournament.runningFixtures()) {
        const Fixture &fixture = tournament.fixtures()[index];
        for (const EntrantIndex side : {*fixture.first, *fixture.second})
            m_absences[side] = playerOf(side) ? 0ms : m_absences[side] + counted;
    }
    for (const FixtureIndex index : tournament.dueFixtures()) {
        const Fixture &fixture = tournament.fixtures()[index];
        for (const EntrantIndex side : {*fixture.first, *fixture.second}) {
            // They may be seeing out a match that the organiser has decided.
            const bool isBusy = playerOf(side) && playerOf(side)->playing;
            if (!standsBy(side))
                m_absences[side] += isBusy ? passed / leniency : counted;
        }
    }
}

void TournamentMarshal::callDueFixtures()
{
    const auto isNoShow = [this](EntrantIndex side) {
        return !standsBy(side) && m_absences[side] >= limits::noShowTime;
    };
    std::vector<TournamentEvent> missed;
    std::vector<tournament_event::Paired> pairs;
    for (const FixtureIndex index : m_record.tournament().dueFixtures()) {
        const EntrantIndex first = *m_record.tournament().fixtures()[index].first;
        const EntrantIndex second = *m_record.tournament().fixtures()[index].second;
        if (standsBy(first) && standsBy(second))
            pairs.push_back({first, second});
        else if ((standsBy(first) || isNoShow(first)) && (standsBy(second) || isNoShow(second)))
            missed.emplace_back(tournament_event::Missed{index, standsBy(first), standsBy(second)});
    }
    start(pairs);
    if (add(missed))
        wake();
}

void TournamentMarshal::callArena()
{
    if (m_record.timeLeft() == 0ms) {
        add({tournament_event::Closed{}});
        return;
    }
    const Tournament &arena = m_record.tournament();
    std::array<bool, mostEntrants> isPlaying{};
    for (const FixtureIndex index : arena.runningFixtures())
        isPlaying[*arena.fixtures()[index].first] = isPlaying[*arena.fixtures()[index].second] = true;
    std::vector<FreeEntrant> free;
    for (EntrantIndex entrant = 0; entrant < std::ssize(arena.entrants()); ++entrant) {
        if (!isPlaying[entrant] && arena.entrants()[entrant].attendance == Attendance::In
            && standsBy(entrant))
            free.push_back({entrant, m_venue.clock.now() - playerOf(entrant)->standsBySince});
    }
    std::vector<tournament_event::Paired> pairs = pairArena(arena, free);
    pairs.resize(std::min(pairs.size(), mostArenaFixtures - arena.fixtures().size()));
    start(pairs);
}

void TournamentMarshal::start(const std::vector<tournament_event::Paired> &pairs)
{
    if (!add({pairs.begin(), pairs.end()}))
        return;
    for (const FixtureIndex index : m_record.tournament().runningFixtures()) {
        const Fixture &fixture = m_record.tournament().fixtures()[index];
        if (std::ranges::count(pairs, *fixture.first, &tournament_event::Paired::first) == 0)
            continue;
        const SignedPairing pairing = pairingFor(fixture);
        Player &host = *playerOf(*fixture.first);
        Player &guest = *playerOf(*fixture.second);
        m_venue.introducer.introduce({host, host.standBy->port}, {guest, guest.standBy->port}, false,
                                     pairing);
        m_watches[pairing.id] = {};
        for (Player *player : {&host, &guest}) {
            player->standBy.reset();
            player->playing = pairing.id;
        }
    }
}

SignedPairing TournamentMarshal::pairingFor(const Fixture &fixture) const
{
    const std::array players{playerOf(*fixture.first), playerOf(*fixture.second)};
    SignedPairing pairing{.id = m_record.matchOf(fixture),
                          .ruleset = std::max(players[0]->standBy->ruleset, players[1]->standBy->ruleset),
                          .tournament = m_record.id()};
    if (pairing.ruleset != RulesetId::Classic)
        pairing.pace = std::min(players[0]->standBy->pace, players[1]->standBy->pace);
    const bool isEven = pairing.pace && m_record.tournament().plan().fairness == Fairness::Even;
    for (const Player *player : players)
        pairing.seats.push_back({player->key, player->name, static_cast<TeamIndex>(pairing.seats.size()),
                                 player->bot, isEven ? std::optional(player->standBy->pace) : std::nullopt});
    pairing.signAs(m_venue.store.identity());
    return pairing;
}

bool TournamentMarshal::add(const std::vector<TournamentEvent> &events)
{
    if (events.empty() || m_record.append(events))
        return false;
    m_onChange();
    return true;
}

bool TournamentMarshal::standsBy(EntrantIndex entrant) const
{
    const Player *player = playerOf(entrant);
    return player && player->standBy;
}

} // namespace sudoduel
