#pragma once

#include "core/match/outcome.h"
#include "net/wire/attestation.h"
#include "net/wire/room.h"
#include "net/wire/tournament_state.h"

namespace sudoduel {

struct PairedSeat
{
    PublicKey key;
    QString name;
    TeamIndex team = 0;
    bool bot = false;
    /// In an even match of a tournament.
    std::optional<Pace> pace;

    static auto fields(auto &self)
    {
        return wire::tie(self.key, self.name, self.team, self.bot, wire::Added{self.pace});
    }
    bool isValid() const { return isPace(pace.value_or(assumedPace)); }
};

/// A lobby's signed word that it set up a match. Reports bring it back, so the lobby stores
/// nothing when it introduces players, and still knows its matches after a restart.
struct SignedPairing
{
    MatchId id;
    Mode mode = Mode::Duel;
    /// The first seat hosts.
    std::vector<PairedSeat> seats;
    Signature signature;
    RulesetId ruleset = RulesetId::Classic;
    /// Unless the rules are Classic: every seat's, from what the lobby has seen of these players. In an even
    /// match it is the faster seat's.
    std::optional<Pace> pace;
    /// The one that the match is part of.
    std::optional<TournamentId> tournament;
    QCborValue asSent;

    void signAs(const Identity &lobby);
    bool isFrom(const PublicKey &lobby) const;
    /// Whether its players sign it and report it.
    bool isReported() const { return ruleOf(mode).canBeRated; }
    bool isRated() const { return isReported() && !tournament; }
    /// Whether each seat has a pace of its own.
    bool isEven() const { return !seats.empty() && seats.front().pace; }
    std::optional<SeatIndex> seatOf(const PublicKey &key) const;
    /// Those of the room in which the match is played.
    RoomSettings settings() const
    {
        return {.mode = mode, .ruleset = ruleset, .ratedPace = isEven() ? std::nullopt : pace};
    }
    Millis timeLimit() const { return pace ? limitAt(*pace) : standardLimitOf(mode); }
    /// Whether a match with this setup is the one that was paired: level or even, and on the usual terms.
    bool allows(const Setup &setup) const;

    static auto fields(auto &self)
    {
        return wire::tie(self.id, self.mode, self.seats, self.signature, wire::Added{self.ruleset},
                         wire::Added{self.pace}, wire::Added{self.tournament});
    }
    bool isValid() const
    {
        return pace ? isPace(*pace) && settings().wantsStandard() : ruleset == RulesetId::Classic;
    }
};

/// One player's account of a rated match.
struct Report
{
    SignedPairing pairing;
    Replay replay;
    /// What they say the list leads to.
    std::optional<TeamIndex> winner;
    /// The latest from each other seat.
    std::vector<Attestation> attestations;
    QCborValue replayAsSent;

    QByteArray toBytes() const;
    static std::optional<Report> fromBytes(const QByteArray &bytes);

    static auto fields(auto &self)
    {
        return wire::tie(self.pairing, wire::Kept{self.replay, self.replayAsSent}, self.winner,
                         self.attestations);
    }
};

} // namespace sudoduel
