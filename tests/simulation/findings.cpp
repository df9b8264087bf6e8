#include "tests/simulation/findings.h"

#include "core/match/turn_order.h"
#include "tests/support/race_referee.h"

namespace sudoduel::test {
namespace {

Outcome outcomeOf(const PlayerLog &log)
{
    return Match::after(log.results.front()).finalOutcome();
}

bool isBrokenOff(const PlayerLog &log)
{
    const EndReason reason = outcomeOf(log).reason;
    return reason == EndReason::Left || reason == EndReason::Void || reason == EndReason::Resigned;
}

bool vacates(const PlayerLog &log, SeatIndex seat)
{
    return std::ranges::any_of(log.results.front().commands, [seat](const Command &command) {
        return command.seat == seat && isA<action::Takeover>(command.action);
    });
}

/// Whether the match was still running a while after that moment of the plan.
bool outlasts(const PlayerLog &log, Millis moment)
{
    return outcomeOf(log).at + countdownTime > moment + limits::unstableAfter;
}

bool haveOnePast(const Replay &one, const Replay &other)
{
    const auto [mine, theirs] = std::ranges::mismatch(one.commands, other.commands);
    return mine == one.commands.end() || theirs == other.commands.end() || isVerdict(mine->action)
           || isVerdict(theirs->action);
}

QStringList ofTurns(const Replay &list)
{
    QStringList findings;
    Match match(list.setup);
    std::optional<Millis> firstThrowAt;
    for (const Command &command : list.commands) {
        const std::optional<Command> due = nextTimeOut(match.state());
        if (isA<action::TimeOut>(command.action) ? command != due
                                                 : due && command.at > due->at && !isVerdict(command.action))
            findings << "a turn did not end at its limit";
        if (firstThrowAt && command.at != firstThrowAt && !isVerdict(command.action))
            findings << "a throw was shown before the other was in";
        match.apply(command);
        const auto &thrown = match.state().turn.thrown;
        firstThrowAt = thrown[0] || thrown[1] ? firstThrowAt.value_or(command.at) : std::optional<Millis>();
    }
    return findings;
}

QStringList ofSabotage(const FaultPlan &plan, const Aftermath &aftermath)
{
    const int honest = plan.sabotage >= Sabotage::HostResignsForTheGuest ? 1 : 0;
    const PlayerLog &log = aftermath.players[honest];
    const Outcome outcome = outcomeOf(log);
    bool isRight = outcome.reason == EndReason::Left && outcome.winner == honest;
    if (plan.sabotage == Sabotage::GuestClaimsAMismatch)
        isRight = outcome.reason == EndReason::Void;
    else if (plan.rule().outlastsAPlayer())
        isRight = honest == 0 ? vacates(log, 1) : outcome.reason == EndReason::Left;
    const bool wasOverFirst = !isBrokenOff(log) && !outlasts(log, plan.sabotageAt);
    return isRight || wasOverFirst ? QStringList()
                                   : QStringList("the side that broke the rules got away with it");
}

/// Whether the plan leaves this player in touch with the host to the end.
bool staysWithTheHost(const FaultPlan &plan, int player)
{
    return player == 0 || (plan.leaver() != 0 && plan.leaver() != player);
}

QStringList ofAgreement(const FaultPlan &plan, const Aftermath &aftermath, int one, int other)
{
    const PlayerLog &first = aftermath.players[one];
    const PlayerLog &second = aftermath.players[other];
    const Replay &list = first.results.front();
    const bool stayed = staysWithTheHost(plan, one) && staysWithTheHost(plan, other);
    if (!stayed && plan.breaksTheRules())
        return {};
    if (!stayed && (first.endedAlone || second.endedAlone) && first.results != second.results)
        return haveOnePast(list, second.results.front())
                   ? QStringList()
                   : QStringList("the lists differ before the players parted");
    QStringList findings;
    if (list != second.results.front()
        || Match::after(list).hash() != Match::after(second.results.front()).hash())
        findings << "the lists differ";
    // One who gave the match up dropped what only they had seen, and may so have come to the other's list.
    const auto keepsTheMovesOf = [&](int player) {
        const PlayerLog &log = aftermath.players[player];
        return (!stayed && plan.leaver() == player && log.endedAlone) || keepsWhatWasConfirmed(list, log);
    };
    if (!keepsTheMovesOf(one) || !keepsTheMovesOf(other))
        findings << "a confirmed move was lost";
    return findings;
}

/// By the host's list, in a match that nothing should have broken off.
QStringList ofPlayingOn(const FaultPlan &plan, const Aftermath &aftermath)
{
    const PlayerLog &host = aftermath.players.front();
    const std::optional<int> leaver = plan.leaver();
    QStringList findings;
    if (isBrokenOff(host) && plan.sabotage != Sabotage::GuestClaimsAMismatch)
        findings << "a fault that should not have decided the match did";
    for (const Command &command : host.results.front().commands) {
        if (isA<action::Takeover>(command.action)
            && (!leaver || aftermath.players[*leaver].seat != command.seat))
            findings << "a player who stayed was taken over";
        if (isA<action::TimeOut>(command.action) && !leaver && !plan.hasShortTurns())
            findings << "a fault that passed cost a turn";
    }
    return findings;
}

/// One against one, whoever stayed away may only have won by a move that the other had heard of or made,
/// or before going.
QStringList ofForfeit(const FaultPlan &plan, const Aftermath &aftermath)
{
    const Incident &last = plan.incidents.back();
    const PlayerLog &absent = aftermath.players[last.player];
    const PlayerLog &present = aftermath.players[1 - last.player];
    const auto winsUnfairly = [&](const PlayerLog &log) {
        const bool onScore = plan.rule().play == Play::Scored && !log.results.empty() && !isBrokenOff(log);
        const bool isEarned = onScore && (last.player != 0 || log.results == present.results);
        return !log.results.empty() && outcomeOf(log).winner == absent.seat && outlasts(log, last.at)
               && !isEarned;
    };
    QStringList findings;
    if (winsUnfairly(present))
        findings << "the player who stayed lost";
    // Only a lobby on a third computer tells a player who is cut off whose fault it is.
    const bool canTell = (plan.hasLobby() && !plan.lobbyOwner) || last.kind != Incident::Kind::Cut;
    if (canTell && winsUnfairly(absent))
        findings << "the player who was away claims the win";
    if (absent.score == PastMatch::Score::Won && !present.results.empty() && outlasts(present, last.at))
        findings << "the player who was away is rated as the winner";
    return findings;
}

QStringList ofAbsence(const FaultPlan &plan, const Aftermath &aftermath)
{
    if (!plan.rule().outlastsAPlayer())
        return ofForfeit(plan, aftermath);
    const Incident &last = plan.incidents.back();
    if (last.player != 0) {
        const PlayerLog &host = aftermath.players.front();
        const bool isRight = vacates(host, *aftermath.players[last.player].seat) || !outlasts(host, last.at);
        return isRight ? QStringList() : QStringList("the seat of a player who left was not taken over");
    }
    const bool isRight =
        std::ranges::all_of(std::span(aftermath.players).subspan(1), [&](const PlayerLog &guest) {
            return !outlasts(guest, last.at)
                   || (isBrokenOff(guest) && (!outcomeOf(guest).winner || plan.rule().hasPlaces));
        });
    return isRight ? QStringList() : QStringList("a match that lost its host has a winner");
}

/// Whether the player's score follows from that list.
bool isScoredBy(const PlayerLog &witness, const PlayerLog &player)
{
    using enum PastMatch::Score;
    if (witness.results.empty())
        return false;
    const std::optional<TeamIndex> winner = outcomeOf(witness).winner;
    if (vacates(witness, *player.seat)
        || winner == 1 - witness.results.front().setup.seats[*player.seat].team)
        return player.score == Lost;
    return (winner || !isBrokenOff(witness)) && player.score == (winner ? Won : Drew);
}

QStringList ofRatings(const FaultPlan &plan, const Aftermath &aftermath)
{
    const PlayerLog &host = aftermath.players.front();
    const int games = host.ratedGames;
    if (games > 1 || std::ranges::count(aftermath.players, games, &PlayerLog::ratedGames) != plan.players())
        return {"the match was rated twice, or not for all"};

    const bool isRated = plan.hasLobby() && plan.rule().isContest();
    const bool hasTeammates = plan.rule().hasTeammates();
    if (games == 0) {
        const bool isForfeit = !hasTeammates && !plan.lobbyOwner
                               && plan.prospect == FaultPlan::Prospect::Absent
                               && std::ranges::any_of(aftermath.players, [](const PlayerLog &log) {
                                      return !log.results.empty() && isBrokenOff(log);
                                  });
        const bool isOwed = isRated
                            && (!plan.leaver() || isForfeit
                                || (hasTeammates && plan.leaver() != 0 && plan.leaver() != plan.lobbyOwner));
        return isOwed ? QStringList("the match was not rated") : QStringList();
    }
    // The host's win stands if it came before the fault, even though the news never left its computer.
    const bool endedFirst = !host.results.empty() && !isBrokenOff(host) && !plan.incidents.empty()
                            && !outlasts(host, plan.incidents.back().at);
    const bool lostItsHost = hasTeammates && plan.leaver() == 0 && !endedFirst
                             && std::ranges::all_of(std::span(aftermath.players).subspan(1), isBrokenOff);
    if (!isRated || lostItsHost)
        return {"the match should not have been rated"};

    // One who stayed is scored by a list that did not lose them. One who went may have seen the end after
    // all.
    for (int number = 0; number < plan.players(); ++number) {
        const PlayerLog &player = aftermath.players[number];
        if (std::ranges::none_of(aftermath.players, [&](const PlayerLog &witness) {
                return isScoredBy(witness, player)
                       && (plan.leaver() == number || !vacates(witness, *player.seat));
            }))
            return {"a player was given the wrong score"};
    }
    return {};
}

QStringList ofTerms(const FaultPlan &plan, const Setup &setup)
{
    if (setup.ruleset != plan.settings.ruleset)
        return {"the match had other rules than were asked for"};
    if (!plan.settings.wantsStandard())
        return {};
    if ((plan.hasLobby() || plan.settings.fairness == Fairness::Level) && isEvened(setup))
        return {"a level match was evened"};
    // The lobby has seen none of them play.
    const bool hasRightPaces =
        plan.hasLobby()
            ? std::ranges::count(setup.seats, assumedPace, &SeatSetup::pace) == std::ssize(setup.seats)
            : setup.seats.front().pace == plan.claimedPace(0);
    return hasRightPaces ? QStringList() : QStringList("a seat had the wrong pace");
}

QStringList ofSeries(const FaultPlan &plan, const std::vector<SeriesStage> &stages)
{
    const int winsNeeded = (matchesIn(plan.settings.bestOf) + 1) / 2;
    Series expected;
    for (const SeriesStage &stage : stages) {
        if (std::ranges::max(expected.wins) == winsNeeded)
            return {"the series went on after it was won"};
        ++expected.played;
        if (stage.winner)
            ++expected.wins[*stage.winner];
        for (const Room &room : stage.rooms) {
            if (room.series != (stage.hasEveryone() ? expected : Series()))
                return {"the series has the wrong score"};
        }
    }
    const bool isOver = !stages.back().hasEveryone() || std::ranges::max(expected.wins) == winsNeeded;
    return isOver ? QStringList() : QStringList("the series did not end");
}

/// What each list must be, whatever happened.
QStringList ofLists(const FaultPlan &plan, const Aftermath &aftermath)
{
    QStringList findings;
    for (int one = 0; one < plan.players(); ++one) {
        for (const Replay &list : aftermath.players[one].results) {
            findings << ofTurns(list) << ofTerms(plan, list.setup);
            if (plan.rule().hasPlaces)
                findings << RaceReferee::findingsOf(list);
            for (int other = 0; other < plan.players(); ++other) {
                if (!holdsOnlyWhatWasMade(list, aftermath.players[other]))
                    findings << "a move was applied twice, or out of order";
                if (other >= one && !aftermath.players[other].results.empty()
                    && (other != one || plan.players() == 1))
                    findings << ofAgreement(plan, aftermath, one, other);
            }
        }
    }
    return findings;
}

} // namespace

bool holdsOnlyWhatWasMade(const Replay &list, const PlayerLog &log)
{
    std::size_t next = 0;
    for (const Command &command : list.commands) {
        if (command.seat != log.seat)
            continue;
        if (isA<action::Takeover>(command.action) && ruleOf(list.setup.mode).isTeamContest())
            return true;
        if (!isVerdict(command.action) && (next == log.made.size() || log.made[next++] != command.action))
            return false;
    }
    return true;
}

bool keepsWhatWasConfirmed(const Replay &list, const PlayerLog &log)
{
    return std::ranges::all_of(log.confirmed, [&list](const auto &seen) {
        return seen.first < list.commands.size() && list.commands[seen.first] == seen.second;
    });
}

bool Aftermath::partedForGood() const
{
    return std::ranges::any_of(players, &PlayerLog::endedAlone)
           && std::ranges::count(players, players.front().results, &PlayerLog::results)
                  != std::ssize(players);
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
    for (const PlayerLog &log : aftermath.players) {
        if (log.results.size() > 1 || (log.results.empty() && log.isRunning && !log.isAsleep))
            return {"the match did not end exactly once"};
    }
    QStringList findings = ofLists(plan, aftermath);
    if (plan.breaksTheRules())
        findings << ofSabotage(plan, aftermath);
    const bool goesOn =
        !plan.leaver() || plan.players() == 1 || (plan.rule().outlastsAPlayer() && plan.leaver() != 0);
    if (goesOn && !aftermath.players.front().results.empty())
        findings << ofPlayingOn(plan, aftermath);
    if (plan.prospect == FaultPlan::Prospect::Absent && plan.players() > 1)
        findings << ofAbsence(plan, aftermath);
    findings << ofRatings(plan, aftermath);
    if (plan.isSeries())
        findings << ofSeries(plan, aftermath.series);
    findings.removeDuplicates();
    return findings;
}

} // namespace sudoduel::test
