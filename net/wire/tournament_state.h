#pragma once

#include "core/tournament/fixture.h"
#include "core/tournament/plan.h"
#include "core/tournament/tally.h"
#include "net/wire/attestation.h"

#include <QString>

// A lobby's tournament, as those who follow it see it. docs/tournaments.md has the rules.

namespace sudoduel {

using TournamentId = Bytes<struct TournamentIdTag, 8>;

enum class Whereabouts : std::uint8_t {
    /// Signed in, and between matches.
    Waiting,
    Playing,
    /// Expected to play, but not signed in.
    Missing,
    /// Has nothing more to play: beaten in a knockout, through all their fixtures, or it is over.
    Done,
    /// May enter again.
    Left,
    Removed,
};

struct ListedEntrant
{
    PublicKey key;
    QString name;
    bool bot = false;
    Whereabouts whereabouts = Whereabouts::Waiting;
    EntrantTally tally;

    static auto fields(auto &self)
    {
        return std::tie(self.key, self.name, self.bot, self.whereabouts, self.tally);
    }
    bool isValid() const;
    bool operator==(const ListedEntrant &) const = default;
};

struct ListedFixture
{
    /// What a correction names it by.
    FixtureIndex index = 0;
    /// Its sides are positions in TournamentState::entrants.
    Fixture fixture;
    /// While it is being played. The fixture's first side has seat 0, and hosts.
    std::optional<MatchId> match;
    /// Both sides have nothing to play before it, so it starts as soon as both are there.
    bool isDue = false;

    static auto fields(auto &self) { return std::tie(self.index, self.fixture, self.match, self.isDue); }
    bool operator==(const ListedFixture &) const = default;
};

struct TournamentState
{
    TournamentId id;
    QString title;
    TournamentPlan plan;
    TournamentPhase phase = TournamentPhase::Gathering;
    /// Nobody, if the lobby runs it by itself.
    std::optional<PublicKey> organiser;
    /// Of an arena, when this was sent.
    Millis timeLeft{};
    /// Of a knockout or a round robin that has begun.
    int rounds = 0;
    /// In the order of entry.
    std::vector<ListedEntrant> entrants;
    /// In the order of their indexes. A knockout has its whole bracket, round after round and from top to
    /// bottom: the winners of a round's first two meet in the next round's first, and so on. A large
    /// tournament of another kind has those that are running or due, and the latest results.
    std::vector<ListedFixture> fixtures;

    std::optional<EntrantIndex> find(const PublicKey &key) const;
    /// Best first.
    std::vector<ListedEntrant> byRank() const;
    /// The one that the entrant is playing, or else their first without a result; null if none is listed.
    const ListedFixture *nextFixtureOf(EntrantIndex entrant) const;
    /// Whether a newcomer can enter.
    bool isOpen() const;

    static auto fields(auto &self)
    {
        return std::tie(self.id, self.title, self.plan, self.phase, self.organiser, self.timeLeft,
                        self.rounds, self.entrants, self.fixtures);
    }
    /// Among other things, that every fixture's sides are among the entrants.
    bool isValid() const;
    bool operator==(const TournamentState &) const = default;
};

/// What a lobby's advert says of its tournament.
struct TournamentNotice
{
    TournamentId id;
    QString title;
    TournamentKind kind = TournamentKind::Arena;
    TournamentPhase phase = TournamentPhase::Gathering;
    int entrants = 0;

    /// Whether a newcomer can enter.
    bool isOpen() const;

    static auto fields(auto &self)
    {
        return std::tie(self.id, self.title, self.kind, self.phase, self.entrants);
    }
    bool isValid() const;
    bool operator==(const TournamentNotice &) const = default;
};

/// What happened and what to do, for the user.
QString describe(TournamentError error);

} // namespace sudoduel
