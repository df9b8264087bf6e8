#include "net/lobby/friend_mail.h"

#include "net/wire/friend_limits.h"
#include "net/wire/text.h"

namespace sudoduel {

FriendMail::FriendMail(LobbyClient &lobby, Keeper keep)
    : m_lobby(lobby)
    , m_keep(std::move(keep))
{
    connect(&lobby, &LobbyClient::signedIn, this, &FriendMail::open);
    lobby.on<to_player::Mail>(this, [this](const to_player::Mail &mail) { collect(mail); });
    lobby.on<to_player::Posted>(this, [this](const to_player::Posted &answer) { settle(answer); });
    open();
}

bool FriendMail::send(const PublicKey &recipient, const QString &text)
{
    const to_lobby::PostMessage message{randomBytes<PostId>(), recipient, tidyLine(text, limits::chatLength)};
    if (!message.isValid() || std::ssize(m_unanswered) >= limits::messagesFromOne.burst
        || m_lobby.isTooOldFor(to_lobby::PostMessage::needs()))
        return false;
    m_unanswered.push_back(message);
    m_lobby.send(message);
    return true;
}

void FriendMail::open()
{
    if (m_lobby.isTooOldFor(to_lobby::OpenMailbox::needs()))
        return;
    m_lobby.send(to_lobby::OpenMailbox{});
    for (const to_lobby::PostMessage &message : m_unanswered)
        m_lobby.send(message);
}

void FriendMail::collect(const to_player::Mail &mail)
{
    to_lobby::Collected receipt;
    for (const PrivateMessage &message : mail.messages) {
        if (m_keep(message))
            receipt.ids.push_back(message.id);
    }
    if (!receipt.ids.empty())
        m_lobby.send(receipt);
}

void FriendMail::settle(const to_player::Posted &answer)
{
    const auto found = std::ranges::find(m_unanswered, answer.id, &to_lobby::PostMessage::id);
    if (found == m_unanswered.end())
        return;
    const to_lobby::PostMessage message = std::move(*found);
    m_unanswered.erase(found);
    emit answered(message, answer.outcome);
}

} // namespace sudoduel
