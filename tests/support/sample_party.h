#pragma once

#include "app/desktop/party/views/party_view.h"
#include "core/tournament/standings.h"
#include "net/wire/live_messages.h"
#include "tests/support/fixtures.h"

namespace sudoduel::test {

/// A tournament that a test plays through without a lobby, as the first entrant sees it, who is its
/// organiser.
class SampleParty
{
public:
    SampleParty(TournamentKind kind, int entrants)
        : m_tournament({kind})
    {
        const QStringList names{"Brave Heron", "Quiet Moth",        "Otter", "Lucky Lynx",
                                "Finch",       "Fearless Hedgehog", "Newt",  "Wren"};
        for (int index = 0; index < entrants; ++index) {
            const QString name = index < names.size() ? names[index] : QString("Bot %1").arg(index + 1);
            apply(tournament_event::Entered{{std::to_string(index), name.toStdString()}});
        }
    }

    /// Plays so many matches, unless it is over sooner, and begins all that can then be played.
    SampleParty &play(int matches)
    {
        if (m_tournament.phase() == TournamentPhase::Gathering)
            apply(tournament_event::Started{});
        pair();
        for (int count = 0; count < matches && !m_tournament.runningFixtures().empty(); ++count) {
            apply(tournament_event::Played{m_tournament.runningFixtures().front(),
                                           count % 3 == 1 ? FixtureResult::SecondWon
                                                          : FixtureResult::FirstWon});
            pair();
        }
        return *this;
    }

    PartyView view() const
    {
        TournamentState state{{},       "Brave Heron", m_tournament.plan(),  m_tournament.phase(),
                              keyOf(0), 1072s,         m_tournament.rounds()};
        const std::vector<EntrantTally> tallies = standingsOf(m_tournament);
        for (EntrantIndex index = 0; index < std::ssize(tallies); ++index)
            state.entrants.push_back(
                {keyOf(index), QString::fromStdString(m_tournament.entrants()[index].name), false,
                 m_tournament.hasMoreToPlay(index) ? Whereabouts::Waiting : Whereabouts::Done,
                 tallies[index]});
        for (const Fixture &fixture : m_tournament.fixtures())
            state.fixtures.push_back({static_cast<FixtureIndex>(state.fixtures.size()), fixture,
                                      fixture.running ? std::optional(MatchId()) : std::nullopt});
        return {state, keyOf(0), false, state.timeLeft};
    }

    /// The first few that are running, with `filled` cells on the first board and a few more on each other.
    std::vector<LiveMatch> live(int filled) const
    {
        const CellSet empty = gridOf(exampleLine).emptyCells();
        const auto boardWith = [empty](int count) {
            CellSet left = empty;
            for (; count > 0 && !left.empty(); --count)
                left = left.withoutFirst();
            return LiveBoard{bitsOf(CellSet::all() - empty), bitsOf(empty - left)};
        };
        std::vector<LiveMatch> matches;
        for (const FixtureIndex index : m_tournament.runningFixtures()) {
            const Fixture &fixture = m_tournament.fixtures()[index];
            const int ahead = 4 * static_cast<int>(matches.size());
            if (std::ssize(matches) < limits::liveMatches)
                matches.push_back({{},
                                   {keyOf(*fixture.first), keyOf(*fixture.second)},
                                   {{boardWith(filled + ahead), boardWith(24 - ahead)}, 252}});
        }
        return matches;
    }

    static PublicKey keyOf(EntrantIndex entrant) { return {{1, static_cast<unsigned char>(entrant)}}; }

private:
    void apply(const TournamentEvent &event)
    {
        if (m_tournament.apply(event))
            qFatal("The sample tournament refused an event");
    }

    void pair()
    {
        for (const FixtureIndex index : m_tournament.dueFixtures())
            apply(tournament_event::Paired{*m_tournament.fixtures()[index].first,
                                           *m_tournament.fixtures()[index].second});
        // In an arena, those who are busy are refused.
        const int entrants = static_cast<int>(m_tournament.entrants().size());
        for (int first = 0; m_tournament.plan().kind == TournamentKind::Arena && first + 1 < entrants;
             first += 2)
            std::ignore = m_tournament.apply(tournament_event::Paired{first, first + 1});
    }

    Tournament m_tournament;
};

} // namespace sudoduel::test
