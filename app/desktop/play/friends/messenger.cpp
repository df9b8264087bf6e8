#include "app/desktop/play/friends/messenger.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/play/friends/friend_wording.h"
#include "net/wire/text.h"

namespace sudoduel {

Messenger::Messenger(Context &context)
    : m_context(context)
    , m_log(context.folder)
{
    connect(&m_log, &MessageLog::changed, this, &Messenger::changed);
}

void Messenger::useLobby(LobbyClient *lobby)
{
    const LaterPtr<FriendMail> last = std::move(m_mail);
    m_lobby = lobby;
    if (lobby) {
        m_mail.reset(new FriendMail(*lobby, std::bind_front(&Messenger::keep, this)));
        connect(m_mail.get(), &FriendMail::answered, this, &Messenger::settle);
        connect(lobby, &LobbyClient::signedIn, this, &Messenger::changed);
    }
    emit changed();
    if (last) {
        for (const to_lobby::PostMessage &message : last->unanswered())
            emit notSent(message.recipient, message.text, FriendWording::needsLobby());
    }
}

QString Messenger::obstacle() const
{
    if (!m_lobby)
        return FriendWording::needsLobby();
    return m_lobby->isTooOldFor(to_lobby::PostMessage::needs()) ? describeOldLobby() : QString();
}

void Messenger::send(const FriendCard &recipient, const QString &text)
{
    if (tidyLine(text, limits::chatLength).isEmpty())
        return;
    if (const QString reason = obstacle(); !reason.isEmpty())
        return emit notSent(recipient.key, text, reason);
    m_recipients[recipient.key] = recipient;
    if (!m_mail->send(recipient.key, text))
        return emit notSent(recipient.key, text, FriendWording::whyNotSent(Posting::TooOften, {}));
    emit changed();
}

QStringList Messenger::unansweredFor(const PublicKey &key) const
{
    QStringList texts;
    if (!m_mail)
        return texts;
    for (const to_lobby::PostMessage &message : m_mail->unanswered()) {
        if (message.recipient == key)
            texts.append(message.text);
    }
    return texts;
}

bool Messenger::keep(const PrivateMessage &message)
{
    using enum MessageLog::Added;
    if (m_context.contacts.isMuted(message.sender.key))
        return true;
    const MessageLog::Added added =
        m_log.add(message.sender, {message.id, false, message.when, message.text});
    if (added == Kept || added == Unwritten)
        emit arrived(message.sender);
    return added == Kept || added == Known;
}

void Messenger::settle(const to_lobby::PostMessage &message, Posting outcome)
{
    const FriendCard &recipient = m_recipients[message.recipient];
    if (outcome == Posting::Stored)
        m_log.add(recipient, {message.id, true, m_context.clock.wallTime() / 1s, message.text});
    emit changed();
    if (outcome != Posting::Stored)
        emit notSent(recipient.key, message.text,
                     FriendWording::whyNotSent(outcome, recipient.presence.name));
}

} // namespace sudoduel
