#include "app/desktop/match/race/race_wording.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/modes/outcome_wording.h"

#include <QLocale>

#include <algorithm>

namespace sudoduel {
namespace {

constexpr int timesTold = 4;
constexpr int mostMarksTold = 12;

} // namespace

QString RaceWording::nameOf(const SeatView &view, TeamIndex team)
{
    const QString first =
        QString::fromStdString(std::ranges::find(view.players, team, &PlayerView::team)->name);
    return view.rule().hasTeammates() ? OutcomeWording::tr("%1's team").arg(first) : first;
}

QString RaceWording::percent(int value)
{
    return tr("%1 %").arg(value);
}

QString RaceWording::shares(const std::array<QString, teamCount> &names, const RaceStanding &standing)
{
    //: Spoken. Two names, each with how much of their puzzle is done.
    return tr("%1 %2, %3 %4")
        .arg(names[0], percent(standing.sides[0].percent()), names[1], percent(standing.sides[1].percent()));
}

QString RaceWording::lead(const RaceStanding &standing, const QString &leaderName,
                          std::optional<TeamIndex> own)
{
    if (!standing.leader) {
        //: In a narrow column: the match is over with no winner, or neither side is ahead.
        return standing.isOver ? tr("No winner") : tr("Neck and neck");
    }
    if (standing.isOver)
        return standing.leader == own ? OutcomeWording::tr("You win!")
                                      : OutcomeWording::tr("%1 wins").arg(leaderName);
    //: In a narrow column, so keep it short.
    return standing.leader == own ? tr("You lead") : tr("%1 leads").arg(leaderName);
}

QString RaceWording::of(RaceNews news, const SeatView &view, std::optional<TeamIndex> own)
{
    const QString name = nameOf(view, news.team);
    if (news.kind == RaceNews::Kind::TookLead)
        return news.team == own ? tr("You take the lead.") : tr("%1 takes the lead.").arg(name);
    const int left = RaceStanding::of(view)->sides[news.team].left;
    return news.team == own ? tr("You have %n cell(s) to go.", nullptr, left)
                            : tr("%1 has %n cell(s) to go.", nullptr, left).arg(name);
}

QString RaceWording::story(const RaceHistory &history, const std::array<QString, teamCount> &names,
                           Millis end)
{
    QStringList sentences;
    for (int part = 1; part <= timesTold; ++part) {
        const Millis time = end * part / timesTold;
        //: %1 is a time, and %2 both players with how far they had come.
        sentences << tr("At %1: %2.").arg(Wording::clock(time), shares(names, history.standingAt(time)));
    }
    if (history.leadChanges > 0)
        sentences << tr("The lead changed %n time(s).", nullptr, history.leadChanges);
    for (TeamIndex team = 0; team < teamCount; ++team)
        sentences << marksOf(history, team, names[team]);
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString RaceWording::marksOf(const RaceHistory &history, TeamIndex team, const QString &name)
{
    QStringList marks;
    for (const RaceHistory::Step &step : history.steps) {
        if (step.team != team || (!step.ability && !step.isMistake))
            continue;
        const QString time = Wording::clock(step.at);
        //: In a list. %1 is an ability, and %2 a time.
        marks << (step.ability ? tr("%1 at %2").arg(Wording::name(*step.ability), time)
                               : tr("a mistake at %1").arg(time));
    }
    if (const int more = static_cast<int>(marks.size()) - mostMarksTold; more > 0)
        marks = marks.first(mostMarksTold) << tr("%n more", nullptr, more);
    //: %1 is a player, and %2 a list of their abilities and mistakes.
    return marks.isEmpty() ? QString() : tr("%1: %2.").arg(name, QLocale().createSeparatedList(marks));
}

} // namespace sudoduel
