#include "net/lobby/server/report_check.h"

#include "core/match/match.h"
#include "core/match/race_pace.h"
#include "core/ranking/pace_rule.h"
#include "net/wire/limits.h"

#include <set>

namespace sudoduel {
namespace {

/// How long after its last signature a seat can still be in a match: it would have signed again, or
/// have been counted as gone.
constexpr Millis unsignedTime = limits::attestInterval + limits::goneAfter + 5s;

bool isGenuine(const SignedPairing &pairing, const Attestation &attestation)
{
    return attestation.seat < std::ssize(pairing.seats)
           && attestation.isGenuine(pairing.id, pairing.seats[attestation.seat].key);
}

bool isPlayable(const SignedPairing &pairing, const Report &report)
{
    const Replay &replay = report.replay;
    return report.attestations.size() <= pairing.seats.size() && pairing.allows(replay.setup)
           && !findError(replay.setup) && std::ranges::all_of(replay.commands, [&](const Command &command) {
                  return command.seat >= 0 && command.seat < std::ssize(pairing.seats);
              });
}

/// A sender's word is enough for their own defeat. Anything else needs each opponent's signature on
/// the list, up to shortly before its end or their own.
bool isVouchedFor(const SignedPairing &pairing, SeatIndex sender, const Report &report,
                  const SignedList &list, const Match &match)
{
    const Outcome outcome = match.finalOutcome();
    const TeamIndex team = pairing.seats[sender].team;
    for (SeatIndex seat = 0; seat < std::ssize(pairing.seats) && outcome.winner != 1 - team; ++seat) {
        const Millis end = std::min(outcome.at, match.state().seats[seat].vacatedAt.value_or(outcome.at));
        const auto vouches = [&](const Attestation &attestation) {
            return attestation.seat == seat && isGenuine(pairing, attestation) && attestation.describes(list)
                   && (attestation.complete || end <= attestation.at + unsignedTime);
        };
        if (pairing.seats[seat].team != team && std::ranges::none_of(report.attestations, vouches))
            return false;
    }
    return true;
}

bool contradictsItsSender(const SignedPairing &pairing, SeatIndex sender, const SignedList &list,
                          const std::map<SeatIndex, Report> &reports)
{
    for (const auto &[other, report] : reports) {
        const auto held = std::ranges::find(report.attestations, sender, &Attestation::seat);
        if (held != report.attestations.end() && !held->describes(list) && isGenuine(pairing, *held))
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
    return stayed(seats[sender]) && std::ranges::count_if(seats, stayed) > 1
           && (outcome.reason != EndReason::Left || outcome.winner);
}

/// What one report would lead to by itself.
struct Claim
{
    ReportCheck check;
    EndReason reason{};
};

/// Nothing if the report is dropped.
std::optional<Claim> claimOf(const SignedPairing &pairing, SeatIndex sender,
                             const std::map<SeatIndex, Report> &reports)
{
    const Report &report = reports.at(sender);
    if (!isPlayable(pairing, report))
        return std::nullopt;
    const Match match = Match::after(report.replay);
    const Outcome outcome = match.finalOutcome();
    if (!wasSeenOutBy(sender, match))
        return std::nullopt;
    const SignedList list(report.replay, report.replayAsSent);
    if (outcome.winner != report.winner || !isVouchedFor(pairing, sender, report, list, match)
        || contradictsItsSender(pairing, sender, list, reports))
        return std::nullopt;

    // A loser can force a void by claiming a mismatch, so it is counted like any other dispute.
    ReportCheck check{
        outcome.reason == EndReason::Void ? Settlement::Conflict : Settlement::Rated, outcome.winner, {}};
    for (SeatIndex seat = 0; seat < std::ssize(pairing.seats); ++seat) {
        if (match.state().seats[seat].vacatedAt)
            check.vacated.push_back(seat);
        if (!breaksPaceRule(report.replay, seat))
            continue;
        if (outcome.winner == pairing.seats[seat].team)
            return std::nullopt;
        check.tooFast.push_back(seat);
    }
    return Claim{check, outcome.reason};
}

/// A guest may be cut off between making the winning move and hearing of it, and then gives the match up.
bool missedOwnWin(TeamIndex team, const Claim &own, const std::map<SeatIndex, Claim> &claims)
{
    return own.reason == EndReason::Left && own.check.winner != team
           && std::ranges::any_of(claims, [team](const auto &other) {
                  return other.second.reason == EndReason::Solved && other.second.check.winner == team;
              });
}

std::map<SeatIndex, Pace> pacesIn(const std::map<SeatIndex, Report> &reports)
{
    const Replay &list = reports.begin()->second.replay;
    std::map<SeatIndex, Pace> paces;
    for (const auto &[seat, report] : reports) {
        if (report.replay != list)
            return {};
        if (const std::optional<Pace> pace = paceShownIn(list, seat))
            paces[seat] = nearestPace(*pace);
    }
    return paces;
}

} // namespace

ReportCheck checkReports(const SignedPairing &pairing, const std::map<SeatIndex, Report> &reports)
{
    if (!pairing.isReported())
        return {};
    std::map<SeatIndex, Claim> claims;
    for (const auto &[sender, report] : reports) {
        if (const std::optional<Claim> claim = claimOf(pairing, sender, reports))
            claims[sender] = *claim;
    }
    std::optional<ReportCheck> agreed;
    std::set<SeatIndex> stayed;
    for (const auto &[sender, claim] : claims) {
        if (missedOwnWin(pairing.seats[sender].team, claim, claims))
            continue;
        const ReportCheck &check = claim.check;
        if (!agreed)
            agreed = ReportCheck{check.settlement, check.winner};
        if (agreed->settlement != check.settlement || agreed->winner != check.winner)
            return {Settlement::Conflict};
        std::ranges::copy(check.tooFast, std::back_inserter(agreed->tooFast));
        std::ranges::copy(check.vacated, std::back_inserter(agreed->vacated));
        stayed.insert(sender);
    }
    // A winner's own report has the losers' signatures, and so outweighs a loser's word that they left.
    if (agreed)
        std::erase_if(agreed->vacated, [&stayed](SeatIndex seat) { return stayed.contains(seat); });
    if (agreed && stayed.size() == pairing.seats.size())
        agreed->paces = pacesIn(reports);
    return agreed.value_or(ReportCheck());
}

} // namespace sudoduel
