#pragma once

#include "net/lobby/server/introducer.h"
#include "net/lobby/server/result_recorder.h"
#include "net/lobby/server/tournament_record.h"

namespace sudoduel {

/// The parts of a lobby that a tournament works with.
struct TournamentVenue
{
    Clock &clock;
    Store &store;
    Introducer &introducer;
    ResultRecorder &results;
    ResultRecorder::PlayerFinder findPlayer;
};

/// Keeps a tournament going with nobody pressing anything: starts the matches, enters their verified results,
/// gives up on no-shows and on matches that came to nothing, and runs an arena's clock. What it cannot store,
/// it does again a second later.
class TournamentMarshal
{
public:
    /// The venue and the record must outlive this. `onChange` is called after it has added to the record.
    TournamentMarshal(const TournamentVenue &venue, TournamentRecord &record, std::function<void()> onChange);

    /// The record has changed, or somebody stands by.
    void wake() { m_timer->startAt(m_venue.clock.now()); }
    void noteSettled(const MatchId &match);

private:
    struct Watch
    {
        Millis age{};
        /// For how long one of its players has stood by.
        Millis deserted{};
        /// For how long neither has been signed in.
        Millis unattended{};
        bool isSettled = false;
        /// It was running when the lobby stopped.
        bool isInherited = false;
    };

    void proceed();
    void watchMatches(Millis passed);
    std::optional<TournamentEvent> review(FixtureIndex index, const MatchId &match, Watch &watch,
                                          Millis passed);
    TournamentEvent verdictOn(FixtureIndex index, const MatchId &match) const;
    /// How much of that time counts against someone who is missing.
    Millis absenceIn(Millis passed) const;
    void countAbsences(Millis passed);
    void callDueFixtures();
    void callArena();
    void start(const std::vector<tournament_event::Paired> &pairs);
    SignedPairing pairingFor(const Fixture &fixture) const;
    bool add(const std::vector<TournamentEvent> &events);
    Player *playerOf(EntrantIndex entrant) const { return m_venue.findPlayer(m_record.keyOf(entrant)); }
    bool standsBy(EntrantIndex entrant) const;

    const TournamentVenue &m_venue;
    TournamentRecord &m_record;
    std::function<void()> m_onChange;
    /// The running matches.
    std::map<MatchId, Watch> m_watches;
    /// For how long each entrant has been wanted and not there, since they last were.
    std::array<Millis, mostEntrants> m_absences{};
    Millis m_proceededAt;
    bool m_wasRunning = false;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
