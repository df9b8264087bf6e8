#include "app/desktop/match/modes/outcome_wording.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "core/match/scored_rules.h"

#include <algorithm>

namespace sudoduel {
namespace {

bool isDraw(const ModeRule &rule, const Outcome &outcome)
{
    return rule.teams > 1
           && (outcome.reason == EndReason::Solved
               || (outcome.reason == EndReason::Time && rule.isContest()));
}

int totalOf(const MatchState &state, TeamIndex team, int SeatState::*figure)
{
    int total = 0;
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat)
        total += state.teamOf(seat) == team ? state.seats[seat].*figure : 0;
    return total;
}

} // namespace

OutcomeWording::OutcomeWording(const Match &match)
    : m_state(match.state())
    , m_outcome(match.finalOutcome())
{}

QString OutcomeWording::nameOf(const Setup &setup, TeamIndex team)
{
    const QString first =
        QString::fromStdString(std::ranges::find(setup.seats, team, &SeatSetup::team)->name);
    return ruleOf(setup.mode).hasTeammates() ? tr("%1's team").arg(first) : first;
}

QString OutcomeWording::banner(const SeatView &view, bool isPersonal)
{
    const Outcome &outcome = *view.outcome;
    if (!outcome.winner)
        return isDraw(view.rule(), outcome) ? tr("Draw") : tr("No result");
    if (view.rule().teams == 1)
        return tr("Solved!");
    if (isPersonal)
        return outcome.winner == view.own().team ? tr("You win!") : tr("You lose");
    return tr("%1 wins").arg(
        QString::fromStdString(std::ranges::find(view.players, outcome.winner, &PlayerView::team)->name));
}

QString OutcomeWording::headline(std::optional<SeatIndex> self) const
{
    const ModeRule &rule = m_state.rule();
    if (!m_outcome.winner)
        return isDraw(rule, m_outcome) ? tr("A draw") : tr("No result");
    if (rule.teams == 1 && rule.play == Play::Race)
        return tr("Solved in %1").arg(Wording::clock(m_outcome.at));
    if (rule.teams == 1)
        return tr("Score: %1").arg(ModeWording::score(scoreOf(m_state, 0, m_outcome.at).value()));
    if (self && m_state.teamOf(*self) == m_outcome.winner)
        return rule.hasTeammates() ? tr("Your team wins!") : tr("You win!");
    return tr("%1 wins").arg(winner());
}

QString OutcomeWording::explanation() const
{
    const QString time = Wording::clock(m_outcome.at);
    switch (m_outcome.reason) {
    case EndReason::Solved:
        return ofSolved();
    case EndReason::Time:
        return ofTimeOut();
    case EndReason::Resigned:
        return m_outcome.winner ? tr("%1 resigned after %2.").arg(loser(), time)
                                : tr("Given up after %1.").arg(time);
    case EndReason::Left:
        return m_outcome.winner ? tr("%1 left after %2.").arg(loser(), time)
                                : tr("Broken off after %1.").arg(time);
    case EndReason::Illegal:
        return (totalOf(m_state, 1 - *m_outcome.winner, &SeatState::mistakes) > 0
                    ? tr("%1 placed a digit that clashed.")
                    : tr("%1 was left with no move."))
            .arg(loser());
    case EndReason::Void:
        break;
    }
    return tr("The games disagreed about the match, so it does not count.");
}

QString OutcomeWording::ofSolved() const
{
    const ModeRule &rule = m_state.rule();
    const QString time = Wording::clock(m_outcome.at);
    if (m_state.turn.solveUsed)
        return tr("Ended by Solve after %1, so it sets no record.").arg(time);
    if (rule.teams == 1)
        return rule.hasTeammates() ? tr("You filled the grid together.")
                                   : tr("The grid was full after %1.").arg(time);
    if (!m_outcome.winner)
        return rule.play == Play::Scored ? tr("The scores are equal.")
                                         : tr("The grid is full, and nobody was trapped.");
    if (rule.play == Play::Scored)
        return tr("The grid is full, and %1 has the higher score.").arg(winner());
    return (rule.hasTeammates() ? tr("%1 filled every grid first, in %2.")
                                : tr("%1 filled the grid first, in %2."))
        .arg(winner(), time);
}

QString OutcomeWording::ofTimeOut() const
{
    if (!m_state.rule().isContest())
        return m_outcome.winner ? tr("%1 ran out of time.").arg(loser())
                                : tr("It was not played to its end.");
    if (!m_outcome.winner)
        return tr("Time ran out with points, cells and mistakes all level.");
    if (m_state.points[0] != m_state.points[1])
        return tr("Time ran out, and %1 had more points.").arg(winner());
    if (totalOf(m_state, 0, &SeatState::filled) != totalOf(m_state, 1, &SeatState::filled))
        return tr("Time ran out level on points, and %1 had filled more cells.").arg(winner());
    return tr("Time ran out level on points and cells, and %1 had made fewer mistakes.").arg(winner());
}

QString OutcomeWording::brief() const
{
    if (!m_outcome.winner || m_state.rule().teams == 1)
        return headline({});
    if (m_outcome.reason == EndReason::Time)
        return tr("%1 won at time-out").arg(winner());
    if (m_outcome.reason == EndReason::Resigned)
        return tr("%1 resigned").arg(loser());
    if (m_outcome.reason == EndReason::Left)
        return tr("%1 left").arg(loser());
    return tr("%1 won in %2").arg(winner(), Wording::clock(m_outcome.at));
}

} // namespace sudoduel
