#include "app/desktop/play/friends/friend_wording.h"

namespace sudoduel {

QString FriendWording::whyNoMatch(NoMatch reason, const QString &name)
{
    switch (reason) {
    case NoMatch::Declined:
    case NoMatch::Withdrawn:
    case NoMatch::Busy:
        return tr("%1 cannot play just now.").arg(name);
    case NoMatch::Expired:
        return tr("%1 did not answer.").arg(name);
    case NoMatch::Absent:
        return tr("%1 cannot be reached.").arg(name);
    case NoMatch::TooOften:
        return tr("That is too many challenges at once. Wait a few seconds.");
    }
    return {};
}

QString FriendWording::whyNotSent(Posting outcome, const QString &name)
{
    switch (outcome) {
    case Posting::Stored:
        break;
    case Posting::TooOften:
        return tr("Not sent: that is too many messages at once. Wait a few seconds.");
    case Posting::Full:
        return tr("Not sent: too many messages are waiting for %1.").arg(name);
    case Posting::StorageFailed:
        return tr("Not sent: the lobby cannot store messages just now.");
    }
    return {};
}

QString FriendWording::needsLobby()
{
    return tr("Messages travel through a lobby. Join the one that your friend uses.");
}

} // namespace sudoduel
