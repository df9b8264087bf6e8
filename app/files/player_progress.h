#pragma once

#include "app/files/data_folder.h"

#include <map>

namespace sudoduel {

class JsonFields;

/// What the player has done so far, which is kept in the ledger progress.jsonl.
class PlayerProgress
{
public:
    /// Older paces, and those not played for longest, stay in the file and are not held.
    static constexpr std::size_t mostPaces = 200;
    static constexpr std::size_t mostFriends = 100;

    enum class Result : std::uint8_t { Won, Lost, Drawn };

    struct TutorialOffered
    {};

    struct PaceShown
    {
        /// Since 1970.
        Millis at{};
        Pace pace{};
    };

    struct RivalPlayed
    {
        /// A rival's id. It need not be one that this release has.
        QString rival;
        Result result = Result::Won;
    };

    struct FriendPlayed
    {
        QString name;
        /// In hex. Empty unless a lobby vouched for it, or a challenge proved it.
        QString key;
        Result result = Result::Won;
    };

    using Entry = std::variant<TutorialOffered, PaceShown, RivalPlayed, FriendPlayed>;

    struct Record
    {
        int won = 0;
        int lost = 0;
        int drawn = 0;

        void count(Result result);
        bool operator==(const Record &) const = default;
    };

    struct Friend
    {
        /// The latest that they played under.
        QString name;
        QString key;
        Record record;
    };

    /// Reads the file. The folder must outlive this.
    explicit PlayerProgress(const DataFolder &folder);

    /// It counts at once. If it cannot be written, that is tried again with the next one, and a message for
    /// the user is given. A copy that does not own the folder writes nothing.
    tl::expected<void, QString> add(const Entry &entry);

    bool wasTutorialOffered() const { return m_wasTutorialOffered; }
    /// Oldest first.
    const std::vector<PaceShown> &paces() const { return m_paces; }
    /// What was learned from the first `count` of them, by default all.
    Pace pace(std::size_t count = mostPaces) const;
    Record recordAgainst(const QString &rival) const;
    /// Empty until one has been played.
    const QString &lastRival() const { return m_lastRival; }
    /// The one played last comes first.
    const std::vector<Friend> &friends() const { return m_friends; }
    /// For the user, if some of the file could not be read.
    const QString &warning() const { return m_warning; }

private:
    void read(JsonFields &fields);
    void count(const Entry &entry);
    void countFriend(const FriendPlayed &played);

    const DataFolder &m_folder;
    bool m_wasTutorialOffered = false;
    std::vector<PaceShown> m_paces;
    std::map<QString, Record> m_rivals;
    QString m_lastRival;
    std::vector<Friend> m_friends;
    std::vector<Entry> m_unwritten;
    QString m_warning;
};

} // namespace sudoduel
