#include "net/lobby/server/judge.h"

#include "core/match/match.h"
#include "core/ranking/pace_rule.h"
#include "net/wire/limits.h"

#include <set>

namespace sudoduel {
namespace {

/// How long after its last signature a seat can still be in a match: it would have signed again, or
/// have been counted as gone.
constexpr Millis unsignedTime = limits::attestInterval + limits::goneAfter + 5s;

bool isGenuine(const Charter &charter, const Attestation &attestation)
{
    return attestation.seat < std::ssize(charter.seats)
           && attestation.isGenuine(charter.id, charter.seats[attestation.seat].key);
}

bool isPlayable(const Charter &charter, const Report &report)
{
    const Replay &replay = report.replay;
    return report.attestations.size() <= charter.seats.size() && charter.allows(replay.setup)
           && !findError(replay.setup) && std::ranges::all_of(replay.commands, [&](const Command &command) {
                  return command.seat >= 0 && command.seat < std::ssize(charter.seats);
              });
}

/// A sender's word is enough for their own defeat. Anything else needs each opponent's signature on
/// the list, up to shortly before its end or their own.
bool isVouchedFor(const Charter &charter, SeatIndex sender, const Report &report, const Match &match)
{
    const Outcome outcome = match.finalOutcome();
    const TeamIndex team = charter.seats[sender].team;
    for (SeatIndex seat = 0; seat < std::ssize(charter.seats) && outcome.winner != 1 - team; ++seat) {
        const Millis end = std::min(outcome.at, match.state().seats[seat].vacatedAt.value_or(outcome.at));
        const auto vouches = [&](const Attestation &attestation) {
            return attestation.seat == seat && isGenuine(charter, attestation)
                   && attestation.describes(report.replay)
                   && (attestation.complete || end <= attestation.at + unsignedTime);
        };
        if (charter.seats[seat].team != team && std::ranges::none_of(report.attestations, vouches))
            return false;
    }
    return true;
}

bool contradictsItsSender(const Charter &charter, SeatIndex sender,
                          const std::map<SeatIndex, Report> &reports)
{
    for (const auto &[other, report] : reports) {
        const auto held = std::ranges::find(report.attestations, sender, &Attestation::seat);
        if (held != report.attestations.end() && isGenuine(charter, *held)
            && !held->describes(reports.at(sender).replay))
            return true;
    }
    return false;
}

/// A host that has lost every guest may as well be the one who was lost.
bool wasSeenOutBy(SeatIndex sender, const Match &match)
{
    const auto stayed = [](const SeatState &seat) { return !seat.vacatedAt; };
    const std::span<const SeatState> seats = match.state().seats;
    const Outcome outcome = match.finalOutcome();
    return stayed(seats[sender]) && std::ranges::any_of(seats.subspan(1), stayed)
           && (outcome.reason != EndReason::Left || outcome.winner);
}

/// Nothing if the report is dropped.
std::optional<Judgement> judgeOne(const Charter &charter, SeatIndex sender,
                                  const std::map<SeatIndex, Report> &reports)
{
    const Report &report = reports.at(sender);
    if (!isPlayable(charter, report))
        return std::nullopt;
    const Match match = Match::after(report.replay);
    const Outcome outcome = match.finalOutcome();
    if (!wasSeenOutBy(sender, match))
        return std::nullopt;
    if (outcome.winner != report.winner || !isVouchedFor(charter, sender, report, match)
        || contradictsItsSender(charter, sender, reports))
        return std::nullopt;

    // A loser can force a void by claiming a mismatch, so it is counted like any other dispute.
    Judgement judgement{
        outcome.reason == EndReason::Void ? Verdict::Conflict : Verdict::Rated, outcome.winner, {}};
    for (SeatIndex seat = 0; seat < std::ssize(charter.seats); ++seat) {
        if (match.state().seats[seat].vacatedAt)
            judgement.vacated.push_back(seat);
        if (!breaksPaceRule(report.replay, seat))
            continue;
        if (outcome.winner == charter.seats[seat].team)
            return std::nullopt;
        judgement.tooFast.push_back(seat);
    }
    return judgement;
}

} // namespace

Judgement judge(const Charter &charter, const std::map<SeatIndex, Report> &reports)
{
    if (!charter.isRated())
        return {};
    std::optional<Judgement> agreed;
    std::set<SeatIndex> stayed;
    for (const auto &[sender, report] : reports) {
        const std::optional<Judgement> judgement = judgeOne(charter, sender, reports);
        if (!judgement)
            continue;
        if (!agreed)
            agreed = Judgement{judgement->verdict, judgement->winner};
        if (agreed->verdict != judgement->verdict || agreed->winner != judgement->winner)
            return {Verdict::Conflict};
        std::ranges::copy(judgement->tooFast, std::back_inserter(agreed->tooFast));
        std::ranges::copy(judgement->vacated, std::back_inserter(agreed->vacated));
        stayed.insert(sender);
    }
    // A winner's own report has the losers' signatures, and so outweighs a loser's word that they left.
    if (agreed)
        std::erase_if(agreed->vacated, [&stayed](SeatIndex seat) { return stayed.contains(seat); });
    return agreed.value_or(Judgement());
}

} // namespace sudoduel
