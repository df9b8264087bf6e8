#include "net/lobby/server/feedback_box.h"

#include "net/lobby/server/log.h"
#include "net/lobby/server/store.h"

namespace sudoduel {
namespace {

/// A lobby of an earlier release may be running on this database, which is then not ours to migrate.
bool hasFeedbackTable(Database &database)
{
    return database.value("SELECT 1 FROM sqlite_master WHERE name = 'feedback'").isValid();
}

} // namespace

FeedbackBox::FeedbackBox(Clock &clock, Store &store)
    : m_clock(clock)
    , m_store(store)
{}

void FeedbackBox::handle(const Player &player, const to_lobby::PostFeedback &post)
{
    player.send(to_player::Posted{post.id, store(player, post)});
}

Posting FeedbackBox::store(const Player &sender, const to_lobby::PostFeedback &post)
{
    Database &database = m_store.database();
    const QByteArray key = sender.key.toByteArray();
    if (database.value("SELECT 1 FROM feedback WHERE sender = ? AND id = ?", {key, post.id.toByteArray()})
            .isValid())
        return Posting::Stored;
    const qint64 date = m_clock.wallTime() / 1s;
    if (const Posting outcome = admit(key, date); outcome != Posting::Stored)
        return outcome;
    if (!m_store.transact([&] {
            database.run("INSERT INTO feedback VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                         {post.id.toByteArray(), key, date, post.name, post.about, post.text});
        }))
        return Posting::StorageFailed;
    qCInfo(lobbyLog).noquote() << sender.label() << "sent feedback; read it with --feedback";
    return Posting::Stored;
}

Posting FeedbackBox::admit(const QByteArray &sender, qint64 date)
{
    Database &database = m_store.database();
    const qint64 dayAgo = date - 24h / 1s;
    if (database.value("SELECT count(*) FROM feedback WHERE sender = ? AND sent > ?", {sender, dayAgo})
            .toInt()
        >= limits::feedbackFromOneInADay)
        return Posting::TooOften;
    if (database.value("SELECT count(*) FROM feedback").toInt() >= limits::feedbackKept)
        return Posting::Full;
    return m_posts.admits(m_clock.now()) ? Posting::Stored : Posting::TooOften;
}

std::vector<StoredFeedback> FeedbackBox::readAll(Database &database)
{
    std::vector<StoredFeedback> all;
    if (!hasFeedbackTable(database))
        return all;
    for (const QVariantList &row :
         database.run("SELECT number, sent, sender, name, about, text FROM feedback ORDER BY number")) {
        all.push_back({row[0].toLongLong(), row[1].toLongLong(),
                       PublicKey::from(row[2].toByteArray()).value_or(PublicKey()), row[3].toString(),
                       row[4].toString(), row[5].toString()});
    }
    return all;
}

void FeedbackBox::removeUpTo(Database &database, qint64 number)
{
    if (hasFeedbackTable(database))
        database.run("DELETE FROM feedback WHERE number <= ?", {number});
}

} // namespace sudoduel
