#include "app/desktop/match/modes/outcome_wording.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/place_wording.h"
#include "app/desktop/match/modes/viewpoint.h"
#include "core/match/places.h"
#include "core/match/scoring.h"

#include <algorithm>

namespace sudoduel {
namespace {

bool isDraw(const ModeRule &rule, const Outcome &outcome)
{
    return rule.teams > 1
           && (outcome.reason == EndReason::Solved
               || (outcome.reason == EndReason::Time && rule.hasTimeLimit));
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
    const auto seat = std::ranges::find(setup.seats, team, &SeatSetup::team) - setup.seats.begin();
    const QString first = QString::fromStdString(withDistinctNames(setup).seats[seat].name);
    return ruleOf(setup.mode).hasTeammates() ? tr("%1's team").arg(first) : first;
}

QString OutcomeWording::banner(const SeatView &view, bool isPersonal)
{
    const Outcome &outcome = *view.outcome;
    if (!outcome.winner)
        return isDraw(view.rule(), outcome) ? tr("Draw") : tr("No result");
    if (view.rule().teams == 1)
        return tr("Solved!");
    if (isPersonal && view.rule().hasPlaces && view.own().place > 1)
        return PlaceWording::ownPlace(view);
    if (isPersonal)
        return outcome.winner == view.own().team ? tr("You win!") : tr("You lose");
    return tr("%1 wins").arg(QString::fromStdString(winnerIn(view).name));
}

QString OutcomeWording::headline(std::optional<SeatIndex> self) const
{
    const ModeRule &rule = m_state.rule();
    if (!m_outcome.winner)
        return isDraw(rule, m_outcome) ? tr("A draw") : tr("No result");
    if (const auto ownHeadline = faceOf(rule.mode).headline)
        return ownHeadline(m_state, m_outcome.at);
    if (self && m_state.teamOf(*self) == m_outcome.winner)
        return rule.hasTeammates() ? tr("Your team wins!") : tr("You win!");
    if (self && rule.hasPlaces)
        return PlaceWording::place(placeIn(raceOrder(m_state), *self),
                                   static_cast<int>(m_state.seats.size()));
    return tr("%1 wins").arg(winner());
}

QString OutcomeWording::explanation() const
{
    if (m_state.rule().hasPlaces && m_outcome.winner)
        return PlaceWording::ending(m_state, m_outcome, winner());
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
    const QString time = Wording::clock(m_outcome.at);
    if (m_state.turn.solveUsed)
        return tr("Ended by Solve after %1, so it sets no record.").arg(time);
    return faceOf(m_state.setup().mode).whySolved(m_outcome.winner ? winner() : QString(), time);
}

QString OutcomeWording::ofTimeOut() const
{
    if (!m_state.rule().hasTimeLimit)
        return m_outcome.winner ? tr("%1 ran out of time.").arg(loser())
                                : tr("It was not played to its end.");
    const std::span<const Decider> deciders = m_state.ruleset().atTime;
    const std::optional<Decider> decider = deciderOf(m_state);
    const auto isLevel = [&](Decider other) {
        return std::ranges::find(deciders, other) < std::find(deciders.begin(), deciders.end(), decider);
    };
    const bool isLevelOnBoth = isLevel(Decider::MorePoints) && isLevel(Decider::MoreCells);
    if (!decider)
        return isLevelOnBoth && isLevel(Decider::FewerMistakes)
                   ? tr("Time ran out with points, cells and mistakes all level.")
                   : tr("Time ran out with both sides level.");
    if (decider == Decider::MoreProgress)
        return tr("Time ran out, and %1 was further along. Each mistake counts as a cell less.")
            .arg(winner());
    if (decider == Decider::MorePoints)
        return tr("Time ran out, and %1 had more points.").arg(winner());
    if (decider == Decider::MoreCells)
        return (isLevel(Decider::MorePoints)
                    ? tr("Time ran out level on points, and %1 had filled more cells.")
                    : tr("Time ran out, and %1 had filled more cells."))
            .arg(winner());
    return (isLevelOnBoth ? tr("Time ran out level on points and cells, and %1 had made fewer mistakes.")
                          : tr("Time ran out, and %1 had made fewer mistakes."))
        .arg(winner());
}

QString OutcomeWording::brief() const
{
    if (!m_outcome.winner || m_state.rule().sides() == 1)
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
