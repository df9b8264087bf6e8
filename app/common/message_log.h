#pragma once

#include "app/files/data_folder.h"
#include "net/wire/friend_messages.h"

#include <QObject>

#include <map>

namespace sudoduel {

class JsonFields;

/// The player's private messages. They are kept in the ledger messages.jsonl, for its owner's eyes only,
/// which is written afresh when much of it is out of date. A copy that does not own the folder leaves it
/// alone.
class MessageLog : public QObject
{
    Q_OBJECT

public:
    static constexpr std::size_t mostConversations = 100;
    static constexpr std::size_t mostInConversation = 100;

    struct Line
    {
        PostId id;
        bool isOwn = false;
        /// Seconds since 1970.
        qint64 when = 0;
        QString text;
    };

    struct Conversation
    {
        /// As they were at the latest message.
        FriendCard other;
        /// Oldest first, and never empty.
        std::vector<Line> lines;
        /// How many of theirs.
        int unread = 0;
    };

    enum class Added : std::uint8_t {
        Kept,
        /// It was kept before.
        Known,
        /// It could not be written, and is shown until the game ends.
        Unwritten,
        /// Every conversation has something unread, so none makes way for this one.
        NoRoom,
    };

    /// Reads the file. The folder must outlive this.
    explicit MessageLog(const DataFolder &folder);

    const std::map<PublicKey, Conversation> &all() const { return m_conversations; }
    /// Null if nothing has been said.
    const Conversation *with(const PublicKey &key) const;
    int unreadFrom(const PublicKey &key) const;

    /// The oldest line of a full conversation makes way, or the oldest conversation that has been read.
    Added add(const FriendCard &other, const Line &line);
    void markRead(const PublicKey &key);

    /// For the user, if some of the file could not be read.
    const QString &warning() const { return m_warning; }

signals:
    void changed(const sudoduel::PublicKey &other);
    /// For the user.
    void failed(const QString &message);

private:
    void read(JsonFields &fields);
    Added hold(const FriendCard &other, const Line &line);
    bool makeRoom();
    bool save(const QByteArray &record);
    tl::expected<void, QString> rewrite();

    const DataFolder &m_folder;
    std::map<PublicKey, Conversation> m_conversations;
    /// At least as many as the lines of the file that are out of date.
    std::size_t m_surplus = 0;
    bool m_isBehind = false;
    /// The file has damaged or newer lines, which writing it afresh would lose.
    bool m_hasForeignLines = false;
    QString m_warning;
};

} // namespace sudoduel
