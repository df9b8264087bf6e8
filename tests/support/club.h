#pragma once

#include "net/lobby/friend_challenges.h"
#include "net/lobby/friend_mail.h"
#include "net/lobby/friend_presence.h"
#include "net/lobby/server/database.h"
#include "tests/support/test_lobby.h"

namespace sudoduel::test {

/// A player who is shown in a lobby, and all that has happened to them.
struct Pal : LobbyGuest
{
    Pal(TestLobby &lobby, const QString &name, const Identity &own = {})
        : LobbyGuest(lobby.clock, lobby.options.port, name, own)
        , key(own.key())
        , presence(client)
        , challenges(client)
        , mail(client, [this](const PrivateMessage &message) {
            received.push_back(message);
            return keepsMail;
        })
    {
        QObject::connect(&challenges, &FriendChallenges::agreed, &client,
                         [this](const PublicKey &rival) { rivals.push_back(rival); });
        QObject::connect(&challenges, &FriendChallenges::failed, &client,
                         [this](const PublicKey &, NoMatch reason) { refusals.push_back(reason); });
        QObject::connect(
            &mail, &FriendMail::answered, &client,
            [this](const to_lobby::PostMessage &, Posting outcome) { postings.push_back(outcome); });
        presence.showAs({Presence{name}});
    }

    /// Returns when the lobby has dealt with all that this player has sent, and its answers are in.
    void sync()
    {
        if (!signIn())
            qFatal("Could not sign in");
        client.send(to_lobby::AskHistory{key});
        next<to_player::History>();
    }

    template <typename Message>
    int count() const
    {
        return static_cast<int>(std::ranges::count_if(
            inbox, [](const ToPlayer &message) { return std::holds_alternative<Message>(message); }));
    }

    int countPostings(Posting outcome) const
    {
        return static_cast<int>(std::ranges::count(postings, outcome));
    }
    bool sees(const Pal &other) const { return presence.online().contains(other.key); }

    Posting sendFeedback(const PostId &id = randomBytes<PostId>())
    {
        client.send(to_lobby::PostFeedback{id, "Ann", "SudoDuel", "Lovely"});
        return next<to_player::Posted>().outcome;
    }

    PublicKey key;
    bool keepsMail = true;
    std::vector<PrivateMessage> received;
    std::vector<Posting> postings;
    std::vector<PublicKey> rivals;
    std::vector<NoMatch> refusals;
    FriendPresence presence;
    FriendChallenges challenges;
    FriendMail mail;
};

struct Club : TestLobby
{
    using TestLobby::TestLobby;

    Pal &arrive(const QString &name, const Identity &identity = {})
    {
        Pal &pal = *pals.emplace_back(std::make_unique<Pal>(*this, name, identity));
        pal.sync();
        return pal;
    }

    void depart(const Pal &pal)
    {
        std::erase_if(pals, [&pal](const auto &each) { return each.get() == &pal; });
        if (!eventually([this] { return server->playerCount() == std::ssize(pals); }))
            qFatal("The lobby did not notice");
    }

    /// Lets everything that was sent take effect, before and after moving the clock on.
    void settle(Millis time = 0ms)
    {
        syncAll();
        clock.advance(time);
        syncAll();
    }

    void syncAll() const
    {
        for (const auto &pal : pals)
            pal->client.send(to_lobby::AskHistory{pal->key});
        for (const auto &pal : pals)
            pal->next<to_player::History>();
    }

    int rowsIn(const QString &table) const
    {
        return Database(options.databasePath).value("SELECT count(*) FROM " + table).toInt();
    }

    /// As if each had come from a key of its own.
    void addWaitingMessages(int count, const QByteArray &recipient) const
    {
        Database(options.databasePath)
            .run("WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < ?)"
                 " INSERT INTO messages SELECT ?, CAST(printf('%016d', n) AS BLOB), randomblob(32), "
                 "'Someone', 0, ?, n FROM each",
                 {count, recipient, qint64{clock.wallTime() / 1s}});
    }

    std::vector<std::unique_ptr<Pal>> pals;
};

} // namespace sudoduel::test
