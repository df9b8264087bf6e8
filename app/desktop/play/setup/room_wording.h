#pragma once

#include "net/wire/room.h"

#include <QCoreApplication>

namespace sudoduel {

/// A room's rules and score, in words for one of its members.
class RoomWording
{
    Q_DECLARE_TR_FUNCTIONS(RoomWording)

public:
    /// With `isShared`, both sides read the same screen, so neither is "you".
    RoomWording(Room room, MemberId self, bool isShared = false);

    /// In seat order, with namesakes numbered as they are in a match.
    static QStringList names(const Room &room);
    static QString nameOf(const Member &member, const Room &room);
    static QString name(BestOf length);

    /// Why the next match is Classic although nobody chose that. Empty if it is not so.
    static QString whyClassic(const Room &room);
    /// These two are for quick play, when the player had asked for Standard.
    static QString whyPairedClassic(const Room &room);
    static QString oldLobby();

    /// For the room: what kind of match is next, and the score. May be empty, as may the next two.
    QString outlook() const;
    /// A few words on each of two lines, for the match that is played in the room as it was given.
    QString duringMatch() const;
    /// For the result of that match.
    QString afterMatch(std::optional<TeamIndex> winner) const;
    /// What the button for another match says then. Empty unless that is part of a series.
    QString rematch(std::optional<TeamIndex> winner) const;

private:
    QString sideName(TeamIndex team) const;
    QString score(const Series &series) const;
    BestOf length() const;

    Room m_room;
    TeamIndex m_team;
    bool m_isShared;
};

} // namespace sudoduel
