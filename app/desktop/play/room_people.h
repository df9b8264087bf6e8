#pragma once

#include "net/wire/room.h"

#include <QCoreApplication>

#include <functional>
#include <set>

class QWidget;

namespace sudoduel {

class Contacts;

/// What the player has decided about the others in a room, and what more they can. Someone whose release
/// names no key is muted for this visit only. So is one who names a friend's, lest an impostor get
/// that friend muted.
class RoomPeople
{
    Q_DECLARE_TR_FUNCTIONS(RoomPeople)

public:
    struct Choice
    {
        QString label;
        std::function<void()> take;
    };

    explicit RoomPeople(Contacts &contacts);

    /// Without the bots.
    static std::vector<Member> othersIn(const Room &room, MemberId self);
    bool isMuted(const Member &member) const;
    std::vector<Choice> choicesAbout(const Member &member);
    /// Asks whom, if there are several, and then what.
    void offerChoices(QWidget &under, const Room &room, MemberId self);

private:
    void offerChoicesAbout(QWidget &under, const Member &member, const QString &name);
    void setMuted(const Member &member, bool muted);
    void befriend(const Member &member);

    Contacts &m_contacts;
    std::set<MemberId> m_mutedForVisit;
};

} // namespace sudoduel
