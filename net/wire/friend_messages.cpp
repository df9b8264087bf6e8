#include "net/wire/friend_messages.h"

#include "net/wire/friend_limits.h"
#include "net/wire/text.h"

namespace sudoduel {

bool PrivateMessage::isValid() const
{
    return when >= 0 && when <= limits::latestPostDate && isAcceptableLine(text, limits::chatLength);
}

bool to_lobby::ListFriends::isValid() const
{
    return std::ssize(friends) <= limits::friendsWatched && std::ssize(blocked) <= limits::keysBlocked;
}

bool to_lobby::PostMessage::isValid() const
{
    return isAcceptableLine(text, limits::chatLength);
}

bool to_lobby::Collected::isValid() const
{
    return std::ssize(ids) <= limits::messagesPerFrame;
}

bool to_lobby::PostFeedback::isValid() const
{
    return isAcceptableLine(name, limits::nameLength) && isAcceptableLine(about, limits::chatLength)
           && isAcceptableLine(text, limits::feedbackLength);
}

bool to_player::Mail::isValid() const
{
    return std::ssize(messages) <= limits::messagesPerFrame;
}

} // namespace sudoduel
