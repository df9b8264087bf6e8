#include "app/desktop/match/modes/viewpoint.h"

#include "net/graphemes.h"

#include <QStringList>

namespace sudoduel {
namespace {

/// Short enough that the number is never what gets elided.
constexpr int longestNumberedName = 12;

/// Equal for names that a reader cannot tell apart.
QString likenessOf(const QString &name)
{
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

template <typename Seat>
void numberNamesakes(std::vector<Seat> &seats)
{
    QStringList taken;
    for (const Seat &seat : seats)
        taken.append(likenessOf(QString::fromStdString(seat.name)));
    for (SeatIndex index = 0; index < std::ssize(seats); ++index) {
        if (taken.indexOf(taken[index]) == index)
            continue;
        const QString stem = excerptOf(QString::fromStdString(seats[index].name), longestNumberedName);
        QString name;
        for (int number = 2; name.isEmpty() || taken.contains(likenessOf(name)); ++number)
            name = QString("%1 (%2)").arg(stem, QString::number(number));
        taken[index] = likenessOf(name);
        seats[index].name = name.toStdString();
    }
}

TeamIndex shownTeam(TeamIndex team, TeamIndex own)
{
    if (team == own)
        return 0;
    return team == 0 ? own : team;
}

template <typename Seat>
void showSeatsTo(SeatIndex own, std::vector<Seat> &seats)
{
    const TeamIndex ownTeam = seats[own].team;
    for (Seat &seat : seats)
        seat.team = shownTeam(seat.team, ownTeam);
    numberNamesakes(seats);
}

} // namespace

Setup asSeenBy(SeatIndex own, Setup setup)
{
    showSeatsTo(own, setup.seats);
    return setup;
}

SeatView asSeenBy(SeatIndex own, SeatView view)
{
    if (view.outcome && view.outcome->winner)
        view.outcome->winner = shownTeam(*view.outcome->winner, view.players[own].team);
    if (view.leader)
        view.leader = shownTeam(*view.leader, view.players[own].team);
    showSeatsTo(own, view.players);
    // In a race, all the others have the colour of "Their side".
    const auto merge = [](TeamIndex &team) { team = std::min(team, teamCount - 1); };
    for (PlayerView &player : view.players)
        merge(player.team);
    if (view.outcome && view.outcome->winner)
        merge(*view.outcome->winner);
    if (view.leader)
        merge(*view.leader);
    return view;
}

Replay asSeenBy(SeatIndex own, Replay replay)
{
    showSeatsTo(own, replay.setup.seats);
    return replay;
}

bool concerns(const Event &event, const SeatView &view, SeatIndex seat)
{
    const auto *use = std::get_if<event::AbilityUsed>(&event.what);
    return !view.rule().hasPlaces || event.seat == seat || (use && use->target == seat);
}

const PlayerView &winnerIn(const SeatView &view)
{
    return view.rule().hasPlaces ? *std::ranges::find(view.players, 1, &PlayerView::place)
                                 : *std::ranges::find(view.players, view.outcome->winner, &PlayerView::team);
}

Setup withDistinctNames(Setup setup)
{
    numberNamesakes(setup.seats);
    return setup;
}

} // namespace sudoduel
