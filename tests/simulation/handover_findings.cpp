#include "tests/simulation/handover_findings.h"

#include "core/match/places.h"
#include "tests/simulation/faulty_match.h"

#include <QCoreApplication>

namespace sudoduel::test {
namespace {

/// Whether that time of the match is a while after that moment of the plan.
bool isWellAfter(Millis time, Millis moment)
{
    return time + countdownTime > moment + limits::unstableAfter;
}

/// How one player's match ended.
struct Account
{
    bool lacks(SeatIndex seat) const { return match.state().seats[seat].vacatedAt.has_value(); }
    bool wasBrokenOff() const { return outcome.reason == EndReason::Left && !outcome.winner; }
    /// Until their host closed the list.
    bool sawItOut() const { return !log->endedAlone && !lacks(*log->seat); }
    /// Whether a lobby would weigh it, leaving signatures aside.
    bool couldBeRated() const
    {
        const auto stayed =
            std::ranges::count_if(match.state().seats, [](const SeatState &seat) { return !seat.vacatedAt; });
        return log->lastHost && !lacks(*log->seat) && !wasBrokenOff() && stayed > 1;
    }
    bool outlasts(Millis moment) const { return isWellAfter(outcome.at, moment); }
    const Replay &list() const { return log->results.front(); }

    int player = 0;
    const PlayerLog *log = nullptr;
    Match match;
    Outcome outcome;
};

class Inspection
{
public:
    Inspection(const HandoverPlan &plan, const Aftermath &aftermath)
        : m_plan(plan)
        , m_aftermath(aftermath)
    {
        for (int player = 0; player < plan.faults.players(); ++player) {
            if (const PlayerLog &log = aftermath.players[player]; !log.results.empty()) {
                const Match match = Match::after(log.results.front());
                m_accounts.push_back({player, &log, match, match.finalOutcome()});
            }
        }
    }

    QStringList findings()
    {
        for (const PlayerLog &log : m_aftermath.players)
            demand(log.results.size() == 1 || (log.results.empty() && (!log.isRunning || log.isAsleep)),
                   "the match did not end exactly once");
        for (const Account &account : m_accounts) {
            checkAlone(account);
            for (const Account &other : m_accounts)
                checkAgainst(account, other);
            if (m_plan.mustGoOn() && !lossOf(account.player))
                checkSurvivor(account);
        }
        checkRatings();
        m_findings.removeDuplicates();
        return m_findings;
    }

private:
    void demand(bool holds, const char *otherwise)
    {
        if (!holds)
            m_findings << otherwise;
    }

    /// Null unless the player had a long outage.
    const Incident *lossOf(int player) const
    {
        const auto loss = std::ranges::find_if(m_aftermath.incidents, [player](const Incident &incident) {
            return incident.player == player && isLongOutage(incident);
        });
        return loss == m_aftermath.incidents.end() ? nullptr : &*loss;
    }

    void checkAlone(const Account &account)
    {
        demand(account.outcome.reason != EndReason::Void, "the games disagreed");
        for (const PlayerLog &log : m_aftermath.players)
            demand(holdsOnlyWhatWasMade(account.list(), log), "a move was applied twice, or out of order");
        demand(!account.sawItOut() || keepsWhatWasConfirmed(account.list(), *account.log),
               "a confirmed move was lost");
        // Two who are merely cut off from each other cannot tell which was away.
        const Incident *loss = lossOf(account.player);
        if (!loss || !m_plan.mustGoOn() || !m_plan.faults.rule().isContest() || !account.outlasts(loss->at))
            return;
        const int before = m_plan.story == HandoverPlan::Story::HeirIsLostToo ? 1 : 0;
        const std::optional<Millis> finish = finishTimeOf(account.match.state(), *account.log->seat);
        demand(m_plan.faults.players() - before <= 2 || (finish && !isWellAfter(*finish, loss->at))
                   || account.lacks(*account.log->seat)
                   || account.outcome.winner != account.match.state().teamOf(*account.log->seat),
               "a player who was away claims the win");
    }

    void checkAgainst(const Account &one, const Account &other)
    {
        if (one.sawItOut() && other.sawItOut() && one.log->lastHost == other.log->lastHost)
            demand(one.list() == other.list() && one.match.hash() == other.match.hash(), "the lists differ");
        if (!m_plan.isRated() || !one.couldBeRated() || !other.couldBeRated())
            return;
        demand(one.outcome == other.outcome, "two results could be rated");
    }

    void checkSurvivor(const Account &account)
    {
        demand(!account.wasBrokenOff(), "the match did not outlive its host");
        demand(keepsWhatWasConfirmed(account.list(), *account.log), "a confirmed move was lost");
        for (int player = 0; player < m_plan.faults.players(); ++player) {
            const PlayerLog &log = m_aftermath.players[player];
            if (const Incident *loss = lossOf(player))
                demand(account.lacks(*log.seat) || !account.outlasts(loss->at),
                       "a player who was away kept their seat");
            else
                demand(!account.lacks(*log.seat) && log.results == account.log->results,
                       "a player who stayed was left out");
        }
        // A lobby on the lost host's computer may never hear of it.
        demand(!m_plan.isRated() || m_plan.faults.lobbyOwner || account.log->ratedGames == 1,
               "the match was not rated");
    }

    void checkRatings()
    {
        const int games = m_aftermath.players.front().ratedGames;
        demand(games <= (m_plan.isRated() ? 1 : 0)
                   && std::ranges::count(m_aftermath.players, games, &PlayerLog::ratedGames)
                          == m_plan.faults.players(),
               "the match was rated twice, or not for all");
        demand(m_aftermath.players.front().disputes == 0, "the lobby was given two results");
        if (games == 0)
            return;
        for (const PlayerLog &log : m_aftermath.players) {
            const auto explains = [&log](const Account &account) {
                using enum PastMatch::Score;
                const std::optional<TeamIndex> winner = account.outcome.winner;
                const bool lost =
                    account.lacks(*log.seat) || winner == 1 - account.match.state().teamOf(*log.seat);
                return account.couldBeRated() && log.score == (lost ? Lost : (winner ? Won : Drew));
            };
            demand(std::ranges::any_of(m_accounts, explains), "a player was given the wrong score");
        }
    }

    const HandoverPlan &m_plan;
    const Aftermath &m_aftermath;
    std::vector<Account> m_accounts;
    QStringList m_findings;
};

} // namespace

QStringList findingsOf(const HandoverPlan &plan, const Aftermath &aftermath)
{
    return Inspection(plan, aftermath).findings();
}

HandoverCampaign HandoverCampaign::run(std::uint64_t first, int count)
{
    HandoverCampaign campaign{.matches = count};
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        const HandoverPlan plan = HandoverPlan::from(seed);
        const Aftermath aftermath = playFaultyMatch(seed, plan.faults);
        // Qt shortens its queue only when asked for every event, and each flush of deletes scans it.
        QCoreApplication::sendPostedEvents();
        if (const QStringList findings = findingsOf(plan, aftermath); !findings.isEmpty())
            campaign.failures.append(QString("%1: %2 (%3) -> %4")
                                         .arg(seed)
                                         .arg(findings.join("; "), plan.describe(), aftermath.describe()));
        const int changes =
            std::ranges::max_element(aftermath.players, {}, &PlayerLog::hostChanges)->hostChanges;
        const int rated = aftermath.players.front().ratedGames;
        const bool isSplit = plan.story == HandoverPlan::Story::Split;
        campaign.changedHost += changes > 0 ? 1 : 0;
        campaign.changedTwice += changes > 1 ? 1 : 0;
        campaign.ratedAfterAChange += changes > 0 ? rated : 0;
        campaign.split += isSplit ? 1 : 0;
        campaign.ratedAfterASplit += isSplit ? rated : 0;
    }
    return campaign;
}

QString HandoverCampaign::summary() const
{
    return QString("%1 matches, %2 failed; %3 changed their host, %4 twice, %5 rated after a change; %6 "
                   "splits, %7 rated")
        .arg(matches)
        .arg(failures.size())
        .arg(changedHost)
        .arg(changedTwice)
        .arg(ratedAfterAChange)
        .arg(split)
        .arg(ratedAfterASplit);
}

} // namespace sudoduel::test
