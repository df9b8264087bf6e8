#include "app/desktop/play/setup/room_wording.h"

#include "app/desktop/match/modes/viewpoint.h"

namespace sudoduel {
namespace {

constexpr Features standardRules{Feature::StandardRules};

QString joinedBy(const QString &separator, QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace

RoomWording::RoomWording(Room room, MemberId self, bool isShared)
    : m_room(std::move(room))
    , m_team(m_room.members[*m_room.seatOf(self)].team)
    , m_isShared(isShared)
{}

QStringList RoomWording::names(const Room &room)
{
    Setup setup;
    for (const Member &member : room.members)
        setup.seats.push_back({.name = member.profile.name.toStdString()});
    setup = withDistinctNames(setup);

    QStringList names;
    for (const SeatSetup &seat : setup.seats)
        names.append(QString::fromStdString(seat.name));
    return names;
}

QString RoomWording::nameOf(const Member &member, const Room &room)
{
    const std::optional<SeatIndex> seat = room.seatOf(member.id);
    return seat ? names(room).at(*seat) : member.profile.name;
}

QString RoomWording::name(BestOf length)
{
    return length == BestOf::One ? tr("Single match") : tr("Best of %1").arg(matchesIn(length));
}

QString RoomWording::whyClassic(const Room &room)
{
    const Member *old = room.whoLacks(standardRules);
    // A host of the first release had no choice of rules.
    const bool isChosen = !room.settings.wantsStandard() && old != room.members.data();
    if (!old || isChosen || !room.settings.allowsStandard())
        return {};
    return whyPairedClassic(room);
}

QString RoomWording::whyPairedClassic(const Room &room)
{
    const Member *old = room.whoLacks(standardRules);
    return old ? tr("%1's game is too old for the Standard rules, so this match is Classic.")
                     .arg(nameOf(*old, room))
               : tr("Another player asked for the Classic rules, so this match is Classic.");
}

QString RoomWording::oldLobby()
{
    return tr("This lobby is too old for the Standard rules, so this match is Classic.");
}

QString RoomWording::outlook() const
{
    QString kind = whyClassic(m_room);
    if (m_room.evensMatches())
        kind = tr("An even match: each puzzle suits its player, so anyone can win.");
    else if (m_room.rule().hasPlaces)
        kind = tr("A level match: everyone gets the same puzzle.");
    else if (m_room.ruleset() != RulesetId::Classic)
        kind = tr("A level match: both sides get the same puzzle.");
    return joinedBy(" · ", {m_room.series.played > 0 ? score(m_room.series) : QString(), kind});
}

QString RoomWording::duringMatch() const
{
    const Series series = m_room.series.beforeNextMatch(length());
    //: The matches that each side has won; the first is the player's own.
    QString wins = tr("%1–%2").arg(series.wins[m_team]).arg(series.wins[1 - m_team]);
    if (length() != BestOf::One)
        wins = tr("%1: %2").arg(name(length()), wins);
    else
        wins = series.played > 0 ? tr("Score so far: %1").arg(wins) : QString();
    return joinedBy("\n", {m_room.evensMatches() ? tr("Puzzles sized by pace") : QString(), wins});
}

QString RoomWording::afterMatch(std::optional<TeamIndex> winner) const
{
    const bool hasSides = m_room.rule().teams == teamCount;
    const Series series = m_room.series.afterNextMatch(length(), hasSides ? winner : std::nullopt);
    const bool hasScore = hasSides && (length() != BestOf::One || series.played > 1);
    return joinedBy(" · ", {hasScore ? score(series) : QString(),
                            m_room.evensMatches() ? tr("Puzzles sized by pace") : QString()});
}

QString RoomWording::rematch(std::optional<TeamIndex> winner) const
{
    if (length() == BestOf::One)
        return {};
    return m_room.series.afterNextMatch(length(), winner).winner(length()) ? tr("New series")
                                                                           : tr("Next match");
}

QString RoomWording::sideName(TeamIndex team) const
{
    const auto member = std::ranges::find(m_room.members, team, &Member::team);
    if (m_room.rule().hasTeammates() || member == m_room.members.end())
        return team == m_team ? tr("Your team") : tr("The other team");
    return nameOf(*member, m_room);
}

QString RoomWording::score(const Series &series) const
{
    if (const std::optional<TeamIndex> winner = series.winner(length())) {
        const QString wins = tr("%1–%2").arg(series.wins[*winner]).arg(series.wins[1 - *winner]);
        return winner == m_team && !m_isShared && !m_room.rule().hasTeammates()
                   ? tr("You win the series %1").arg(wins)
                   : tr("%1 wins the series %2").arg(sideName(*winner), wins);
    }
    //: A running score: a side and its wins, then the other's wins and its name.
    const QString wins = tr("%1 %2–%3 %4")
                             .arg(sideName(m_team), QString::number(series.wins[m_team]),
                                  QString::number(series.wins[1 - m_team]), sideName(1 - m_team));
    return length() == BestOf::One ? wins : tr("%1: %2").arg(name(length()), wins);
}

/// Without an opposing side there is no series.
BestOf RoomWording::length() const
{
    return m_room.rule().teams == teamCount ? m_room.settings.bestOf : BestOf::One;
}

} // namespace sudoduel
