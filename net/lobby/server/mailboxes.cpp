#include "net/lobby/server/mailboxes.h"

#include "net/lobby/server/presence_board.h"
#include "net/lobby/server/store.h"

namespace sudoduel {

Mailboxes::Mailboxes(Clock &clock, Store &store, const PresenceBoard &presence)
    : m_clock(clock)
    , m_store(store)
    , m_presence(presence)
{}

void Mailboxes::handle(const Player &player, to_lobby::OpenMailbox)
{
    if (std::exchange(m_entries[player.key].reader, &player))
        return;
    to_player::Mail mail;
    for (PrivateMessage &message : waitingFor(player.key)) {
        mail.messages.push_back(std::move(message));
        if (std::ssize(mail.messages) == limits::messagesPerFrame)
            player.send(std::exchange(mail, {}));
    }
    if (!mail.messages.empty())
        player.send(mail);
}

void Mailboxes::handle(const Player &player, const to_lobby::PostMessage &post)
{
    player.send(to_player::Posted{post.id, deliver(player, post)});
}

void Mailboxes::handle(const Player &player, const to_lobby::Collected &receipt)
{
    // If this fails they come again, and the player knows them by their ids.
    std::ignore = m_store.transact([&] {
        for (const PostId &id : receipt.ids)
            m_store.database().run("DELETE FROM messages WHERE recipient = ? AND id = ?",
                                   {player.key.toByteArray(), id.toByteArray()});
    });
}

Posting Mailboxes::deliver(const Player &sender, const to_lobby::PostMessage &post)
{
    const Millis now = m_clock.now();
    if (!m_entries[sender.key].sent.admits(now))
        return Posting::TooOften;
    // One who is blocked is not told so.
    if (m_presence.hasBlocked(post.recipient, sender.key))
        return Posting::Stored;
    const auto recipient = m_entries.find(post.recipient);
    const Player *reader = recipient == m_entries.end() ? nullptr : recipient->second.reader;
    if ((reader && !recipient->second.received.admits(now)) || !m_posts.admits(now))
        return Posting::TooOften;

    FriendCard card = m_presence.cardOf(sender);
    card.presence.activity = {};
    const PrivateMessage message{post.id, card, dateAgo(0ms), post.text};
    const Posting outcome = store(post.recipient, message);
    if (outcome == Posting::Stored && reader)
        reader->send(to_player::Mail{{message}});
    return outcome;
}

Posting Mailboxes::store(const PublicKey &recipient, const PrivateMessage &message)
{
    Database &database = m_store.database();
    const QByteArray to = recipient.toByteArray();
    Posting outcome = Posting::Stored;
    const bool isWritten = m_store.transact([&] {
        database.run("DELETE FROM messages WHERE sent < ?", {dateAgo(limits::messageLifetime)});
        if (database
                .value("SELECT 1 FROM messages WHERE recipient = ? AND id = ?",
                       {to, message.id.toByteArray()})
                .isValid())
            return;
        if (!hasRoom(recipient, message.sender.key)) {
            outcome = Posting::Full;
            return;
        }
        database.run("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?)",
                     {to, message.id.toByteArray(), message.sender.key.toByteArray(),
                      message.sender.presence.name, int{message.sender.presence.badgeVariant}, message.when,
                      message.text});
    });
    return isWritten ? outcome : Posting::StorageFailed;
}

bool Mailboxes::hasRoom(const PublicKey &recipient, const PublicKey &sender)
{
    const QVariantList counts = m_store.database()
                                    .run("SELECT total(sender = ?), count(*), (SELECT count(*) FROM messages)"
                                         " FROM messages WHERE recipient = ?",
                                         {sender.toByteArray(), recipient.toByteArray()})
                                    .value(0);
    return counts.value(0).toInt() < limits::messagesWaitingFromOne
           && counts.value(1).toInt() < limits::messagesWaitingForOne
           && counts.value(2).toInt() < limits::messagesWaiting;
}

std::vector<PrivateMessage> Mailboxes::waitingFor(const PublicKey &key)
{
    std::vector<PrivateMessage> messages;
    for (const QVariantList &row : m_store.database().run(
             "SELECT id, sender, name, badge, sent, text FROM messages WHERE recipient = ? AND sent >= ?"
             " ORDER BY rowid",
             {key.toByteArray(), dateAgo(limits::messageLifetime)})) {
        const PrivateMessage message{PostId::from(row[0].toByteArray()).value_or(PostId()),
                                     {PublicKey::from(row[1].toByteArray()).value_or(PublicKey()),
                                      {row[2].toString(), static_cast<std::uint8_t>(row[3].toInt())}},
                                     row[4].toLongLong(),
                                     row[5].toString()};
        // A row that was edited by hand would cost its recipient their link at every sign-in.
        if (message.isValid() && message.sender.presence.isValid())
            messages.push_back(message);
    }
    return messages;
}

qint64 Mailboxes::dateAgo(Millis time) const
{
    return (m_clock.wallTime() - time) / 1s;
}

} // namespace sudoduel
