#include "net/lobby/server/tournament_feed.h"

#include "core/tournament/standings.h"
#include "net/wire/stored_tournament.h"
#include "net/wire/tournament_limits.h"

#include <set>

namespace sudoduel {
namespace {

/// All, if there are no more than `most`. Otherwise the running and the due, and then the latest results.
std::vector<ListedFixture> listFixtures(const TournamentRecord &record, int most)
{
    const Tournament &tournament = record.tournament();
    const std::vector<Fixture> &fixtures = tournament.fixtures();
    const std::vector<FixtureIndex> due = tournament.dueFixtures();
    const std::vector<FixtureIndex> running = tournament.runningFixtures();
    std::set<FixtureIndex> chosen(due.begin(), due.end());
    chosen.insert(running.begin(), running.end());
    for (auto index = static_cast<FixtureIndex>(fixtures.size()) - 1; index >= 0 && std::ssize(chosen) < most;
         --index) {
        const Fixture &fixture = fixtures[index];
        if (std::ssize(fixtures) <= most || (fixture.result && fixture.basis != FixtureBasis::Bye))
            chosen.insert(index);
    }
    std::vector<ListedFixture> listed;
    for (const FixtureIndex index : chosen) {
        const Fixture &fixture = fixtures[index];
        // An arena never comes back to one that came to nothing.
        if (tournament.plan().kind != TournamentKind::Arena || fixture.result || fixture.running)
            listed.push_back({index, fixture,
                              fixture.running ? std::optional(record.matchOf(fixture)) : std::nullopt,
                              std::ranges::binary_search(due, index)});
    }
    return listed;
}

} // namespace

TournamentFeed::TournamentFeed(const TournamentVenue &venue, const std::optional<PublicKey> &organiser)
    : m_venue(venue)
    , m_organiser(organiser)
    , m_timer(venue.clock.makeTimer([this] { publish(); }))
{}

void TournamentFeed::show(const TournamentRecord *record)
{
    m_record = record;
    std::map<PublicKey, EntryStatus> known = m_told;
    for (EntrantIndex entrant = 0; record && entrant < std::ssize(record->tournament().entrants()); ++entrant)
        known.try_emplace(record->keyOf(entrant), EntryStatus::Outside);
    for (const auto &[key, told] : known) {
        if (const Player *player = m_venue.findPlayer(key); player && statusOf(key) != told)
            tellStatus(*player);
    }
    outdate();
}

void TournamentFeed::greet(const Player &player)
{
    // Also to an outsider, who may have been in a tournament that is gone.
    if (m_record)
        tellStatus(player);
    if (m_told.contains(player.key))
        outdate();
}

void TournamentFeed::forget(const Player &player)
{
    m_followers.erase(player.id);
    if (m_told.erase(player.key) > 0)
        outdate();
}

bool TournamentFeed::follow(const Player &player)
{
    const bool belongs = player.key == m_organiser || m_told.contains(player.key);
    if (!belongs && !m_followers.contains(player.id)
        && std::ssize(m_followers) >= limits::tournamentFollowers)
        return false;
    m_followers[player.id] = {&player};
    m_timer->startAt(m_nextPublication);
    return true;
}

EntryStatus TournamentFeed::statusOf(const PublicKey &key) const
{
    if (!m_record)
        return EntryStatus::Outside;
    const Tournament &tournament = m_record->tournament();
    const std::optional<EntrantIndex> entrant = m_record->entrantWith(key);
    if (!entrant)
        return tournament.hasRemoved(entrantKeyOf(key)) ? EntryStatus::Removed : EntryStatus::Outside;
    const Attendance attendance = tournament.entrants()[*entrant].attendance;
    if (attendance == Attendance::Removed)
        return EntryStatus::Removed;
    if (!tournament.hasMoreToPlay(*entrant))
        return EntryStatus::Done;
    return attendance == Attendance::Left ? EntryStatus::Left : EntryStatus::Expected;
}

void TournamentFeed::tellStatus(const Player &player)
{
    const EntryStatus status = statusOf(player.key);
    if (status == EntryStatus::Outside)
        m_told.erase(player.key);
    else
        m_told[player.key] = status;
    player.send(
        to_player::EntryUpdate{status, m_record ? m_record->tournament().plan().kind : TournamentKind()});
}

void TournamentFeed::outdate()
{
    for (auto &[id, follower] : m_followers)
        follower.isUpToDate = false;
    if (!m_followers.empty())
        m_timer->startAt(m_nextPublication);
}

void TournamentFeed::publish()
{
    m_nextPublication = m_venue.clock.now() + limits::tournamentUpdateInterval;
    std::map<int, QByteArray> updates;
    for (auto &[id, follower] : m_followers) {
        if (std::exchange(follower.isUpToDate, true))
            continue;
        const int most =
            follower.player->key == m_organiser ? limits::fixturesForOrganiser : limits::listedFixtures;
        if (!updates.contains(most))
            updates[most] = encode(ToPlayer(to_player::TournamentUpdate{state(most)}));
        follower.player->arrival.link->sendIfKnown(updates[most], to_player::TournamentUpdate::needs());
    }
}

Whereabouts TournamentFeed::whereaboutsOf(EntrantIndex entrant, bool isPlaying) const
{
    const PublicKey &key = m_record->keyOf(entrant);
    const EntryStatus status = statusOf(key);
    if (status == EntryStatus::Removed)
        return Whereabouts::Removed;
    if (status != EntryStatus::Expected)
        return status == EntryStatus::Left ? Whereabouts::Left : Whereabouts::Done;
    if (!m_venue.findPlayer(key))
        return Whereabouts::Missing;
    return isPlaying ? Whereabouts::Playing : Whereabouts::Waiting;
}

std::optional<TournamentState> TournamentFeed::state(int mostFixtures) const
{
    if (!m_record)
        return std::nullopt;
    const Tournament &tournament = m_record->tournament();
    TournamentState state{m_record->id(),
                          m_record->title(),
                          tournament.plan(),
                          tournament.phase(),
                          m_organiser,
                          m_record->timeLeft(),
                          tournament.rounds(),
                          {},
                          listFixtures(*m_record, mostFixtures)};
    const std::vector<EntrantTally> tallies = standingsOf(tournament);
    for (EntrantIndex index = 0; index < std::ssize(tallies); ++index) {
        const Entrant &entrant = tournament.entrants()[index];
        const ListedFixture *next = state.nextFixtureOf(index);
        state.entrants.push_back({m_record->keyOf(index), QString::fromStdString(entrant.name), entrant.bot,
                                  whereaboutsOf(index, next && next->match), tallies[index]});
    }
    return state;
}

} // namespace sudoduel
