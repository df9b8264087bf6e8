#include "tests/simulation/findings.h"

namespace sudoduel::test {
namespace {

Outcome outcomeOf(const PlayerLog &log)
{
    return Match::after(log.results.front()).finalOutcome();
}

/// Nothing twice, out of order or made up.
bool holdsOnlyWhatWasMade(const Replay &list, const PlayerLog &log)
{
    std::size_t next = 0;
    return std::ranges::all_of(list.commands, [&](const Command &command) {
        return command.seat != log.seat || isVerdict(command.action)
               || (next < log.made.size() && log.made[next++] == command.action);
    });
}

bool keepsWhatWasConfirmed(const Replay &list, const PlayerLog &log)
{
    return std::ranges::all_of(log.confirmed, [&list](const auto &seen) {
        return seen.first < list.commands.size() && list.commands[seen.first] == seen.second;
    });
}

bool haveOnePast(const Replay &one, const Replay &other)
{
    const auto [mine, theirs] = std::ranges::mismatch(one.commands, other.commands);
    return mine == one.commands.end() || theirs == other.commands.end() || isVerdict(mine->action)
           || isVerdict(theirs->action);
}

QStringList ofSabotage(Sabotage sabotage, const Aftermath &aftermath)
{
    const int honest = sabotage >= Sabotage::HostResignsForTheGuest ? 1 : 0;
    const Outcome outcome = outcomeOf(aftermath.players[honest]);
    // A short match may be over first.
    const bool isRight = sabotage == Sabotage::GuestClaimsAMismatch
                             ? outcome.reason == EndReason::Void
                             : outcome.reason == EndReason::Left && outcome.winner == honest;
    return isRight ? QStringList() : QStringList("the side that broke the rules got away with it");
}

QStringList ofAgreement(const FaultPlan &plan, const Aftermath &aftermath)
{
    const auto &[first, second] = aftermath.players;
    const Replay &list = first.results.front();
    const bool recovers = plan.prospect == FaultPlan::Prospect::Recovers;
    QStringList findings;
    if (!aftermath.partedForGood() || recovers) {
        if (list != second.results.front()
            || Match::after(list).hash() != Match::after(second.results.front()).hash())
            findings << "the lists differ";
        if (!keepsWhatWasConfirmed(list, first) || !keepsWhatWasConfirmed(list, second))
            findings << "a confirmed move was lost";
    } else if (!haveOnePast(list, second.results.front())) {
        findings << "the lists differ before the players parted";
    }
    const EndReason reason = outcomeOf(first).reason;
    if (recovers && reason != EndReason::Solved && reason != EndReason::Time)
        findings << "a fault that passed decided the match";
    return findings;
}

/// Whoever stayed away may only have won by a move that the other had heard of, or before going.
QStringList ofAbsence(const FaultPlan &plan, const Aftermath &aftermath)
{
    const Incident &last = plan.incidents.back();
    const PlayerLog &absent = aftermath.players[last.player];
    const PlayerLog &present = aftermath.players[1 - last.player];
    const auto winsUnfairly = [&](const PlayerLog &log) {
        return !log.results.empty() && outcomeOf(log).winner == absent.seat
               && outcomeOf(log).at + countdownTime > last.at + limits::unstableAfter;
    };
    QStringList findings;
    if (winsUnfairly(present))
        findings << "the player who stayed lost";
    // With no lobby, a player who is cut off cannot tell whose fault it is.
    if ((plan.hasLobby() || last.kind == Incident::Kind::Kill) && winsUnfairly(absent))
        findings << "the player who was away claims the win";
    return findings;
}

} // namespace

bool Aftermath::partedForGood() const
{
    return (players[0].endedAlone || players[1].endedAlone) && players[0].results != players[1].results;
}

QString Aftermath::describe() const
{
    QStringList sides;
    for (const PlayerLog &log : players) {
        const Outcome outcome = log.results.empty() ? Outcome() : outcomeOf(log);
        sides << (log.results.empty() ? QString("no result")
                                      : QString("seat %1: %2 wins, %3 at %4, %5 commands%6")
                                            .arg(*log.seat)
                                            .arg(outcome.winner.value_or(-1))
                                            .arg(idOf(outcome.reason).data())
                                            .arg(outcome.at.count())
                                            .arg(log.results.front().commands.size())
                                            .arg(log.endedAlone ? ", alone" : ""));
    }
    return sides.join(" | ");
}

QStringList findingsOf(const FaultPlan &plan, const Aftermath &aftermath)
{
    QStringList findings;
    for (std::size_t index = 0; index < aftermath.players.size(); ++index) {
        const PlayerLog &log = aftermath.players[index];
        if (log.results.size() > 1 || (log.results.empty() && aftermath.running[index]))
            return {"the match did not end exactly once"};
        for (const PlayerLog &maker : aftermath.players) {
            if (!log.results.empty() && !holdsOnlyWhatWasMade(log.results.front(), maker))
                findings << "a move was applied twice, or out of order";
        }
    }
    if (plan.sabotage && !isHarmless(*plan.sabotage))
        return findings + ofSabotage(*plan.sabotage, aftermath);
    if (!aftermath.players[0].results.empty() && !aftermath.players[1].results.empty())
        findings << ofAgreement(plan, aftermath);
    if (plan.prospect == FaultPlan::Prospect::Absent)
        findings << ofAbsence(plan, aftermath);

    const auto [games, rivalsGames] = aftermath.ratedGames;
    if (games > 1 || games != rivalsGames)
        findings << "the match was rated twice, or for one player";
    if (plan.hasLobby() && plan.prospect == FaultPlan::Prospect::Recovers && games == 0)
        findings << "the match was not rated";
    return findings;
}

} // namespace sudoduel::test
