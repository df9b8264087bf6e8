#include "core/puzzle/random.h"
#include "net/lobby/matchmaker.h"
#include "net/wire/friend_limits.h"
#include "tests/support/club.h"
#include "tests/support/duel_room.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

template <typename Enum>
bool areNumberedInOrder(std::initializer_list<Enum> values)
{
    return std::ranges::all_of(values,
                               [next = 0](Enum value) mutable { return static_cast<int>(value) == next++; });
}

void doSomethingAboutChallenges(Club &club, Random &random)
{
    const auto anyone = [&]() -> Pal & {
        return *club.pals[random.below(static_cast<int>(club.pals.size()))];
    };
    Pal &pal = anyone();
    if (!pal.challenges.challengers().empty() && random.below(2) == 0)
        pal.challenges.answer(pal.challenges.challengers().front().key, random.below(3) > 0);
    else if (random.below(5) == 0)
        pal.challenges.withdraw();
    else
        pal.challenges.challenge(anyone().key);
}

} // namespace

class FriendsTest : public QObject
{
    Q_OBJECT

private slots:
    void theNumbersNeverChange()
    {
        QVERIFY(areNumberedInOrder({NoMatch::Declined, NoMatch::Withdrawn, NoMatch::Expired, NoMatch::Busy,
                                    NoMatch::Absent, NoMatch::TooOften}));
        QVERIFY(
            areNumberedInOrder({Posting::Stored, Posting::TooOften, Posting::Full, Posting::StorageFailed}));
        QVERIFY(areNumberedInOrder({Phrase::GoodLuck, Phrase::NiceOne, Phrase::Oops, Phrase::WatchOut,
                                    Phrase::GoodGame, Phrase::OneMore}));
    }

    void onlyThoseWhoAskAfterAKeyHearOfIt()
    {
        Club club;
        const Identity bosIdentity;
        Pal &ann = club.arrive("Ann");
        const Pal &stranger = club.arrive("Cy");
        ann.presence.setLists({{bosIdentity.key()}, {}});
        Pal &bo = club.arrive("Bo", bosIdentity);
        club.settle(1s);
        QVERIFY(ann.sees(bo));
        const Presence busy{"Bob", 7, Activity::Playing};
        bo.presence.showAs({busy});
        club.settle(1s);
        QCOMPARE(ann.presence.online().at(bo.key).presence, busy);
        club.depart(bo);
        club.settle(1s);
        QVERIFY(ann.presence.online().empty());
        QCOMPARE(stranger.count<to_player::FriendsSeen>(), 1);
    }

    void aFloodOfPresenceBecomesOneFrameASecond()
    {
        Club club;
        Pal &ann = club.arrive("Ann");
        Pal &bo = club.arrive("Bo");
        ann.presence.setLists({{bo.key}, {}});
        club.settle(1s);
        ann.inbox.clear();
        for (int change = 1; change <= 200; ++change) {
            bo.presence.showAs({Presence{QString::number(change)}});
            if (change % 20 == 0)
                club.settle(200ms);
        }
        QCOMPARE(ann.count<to_player::FriendsSeen>(), 3); // At once, and after each of the two seconds.
        QCOMPARE(ann.presence.online().at(bo.key).presence.name, "200");

        bo.client.send(to_lobby::ListFriends{std::vector<PublicKey>(limits::friendsWatched + 1), {}});
        QTRY_COMPARE(bo.failure, (Closure{Fault::Malformed, true}));
    }

    void hidingAndBlockingLookLikeBeingOffline_data()
    {
        QTest::addColumn<bool>("hides");
        QTest::newRow("hidden") << true;
        QTest::newRow("blocked") << false;
    }

    void hidingAndBlockingLookLikeBeingOffline()
    {
        QFETCH(const bool, hides);
        Club club;
        Pal &ann = club.arrive("Ann");
        Pal &bo = club.arrive("Bo");
        ann.presence.setLists({{bo.key}, {}});
        club.settle(1s);
        QVERIFY(ann.sees(bo));
        hides ? bo.presence.showAs({}) : bo.presence.setLists({{}, {ann.key}});
        club.settle(1s);
        QVERIFY(!ann.sees(bo));

        ann.inbox.clear();
        ann.challenges.challenge(bo.key);
        ann.mail.send(bo.key, "Are you there?");
        club.settle(1s);
        QCOMPARE(ann.refusals, std::vector{NoMatch::Absent});
        QCOMPARE(ann.postings, std::vector{Posting::Stored});
        QCOMPARE(bo.count<to_player::ChallengedBy>(), 0);
        QCOMPARE(std::ssize(bo.received), hides ? 1 : 0);
        club.depart(bo);
        club.settle(1s);
        QCOMPARE(ann.count<to_player::FriendsSeen>(), 0);
    }

    void presenceComesBackAfterTheLobbyDoes()
    {
        Club club;
        Pal &ann = club.arrive("Ann");
        const Pal &bo = club.arrive("Bo");
        ann.presence.setLists({{bo.key}, {}});
        ann.challenges.challenge(bo.key);
        club.settle(1s);
        club.server.reset();
        QTRY_VERIFY(!ann.sees(bo) && bo.challenges.challengers().empty());
        QCOMPARE(ann.refusals, std::vector{NoMatch::Absent});
        ann.mail.send(bo.key, "Still there?");
        club.start();
        QVERIFY(club.eventually([&] { return ann.sees(bo) && !bo.received.empty(); }, 20ms));
    }

    void aChallengeBecomesOneMatch_data()
    {
        QTest::addColumn<bool>("crosses");
        QTest::newRow("accepted") << false;
        QTest::newRow("crossed") << true;
    }

    void aChallengeBecomesOneMatch()
    {
        QFETCH(const bool, crosses);
        Club club;
        Pal &ann = club.arrive("Ann");
        Pal &bo = club.arrive("Bo");
        Pal &cy = club.arrive("Cy");
        cy.challenges.challenge(bo.key);
        club.settle();
        ann.challenges.challenge(bo.key);
        if (crosses) {
            bo.challenges.challenge(ann.key);
        } else {
            club.settle();
            QCOMPARE(bo.challenges.challengers().back(), (FriendCard{ann.key, {"Ann"}}));
            bo.challenges.answer(ann.key, true);
        }
        club.settle();
        QCOMPARE(ann.rivals, std::vector{bo.key});
        QCOMPARE(bo.rivals, std::vector{ann.key});
        QCOMPARE(cy.refusals, std::vector{NoMatch::Busy});
        QVERIFY(ann.challenges.challengers().empty() && bo.challenges.challengers().empty());

        cy.client.send(to_lobby::MeetFriend{bo.key, 1});
        cy.next<to_player::JoinRefused>();
        Matchmaker anns(ann.client, loopback());
        Matchmaker bos(bo.client, loopback());
        std::vector<std::unique_ptr<Peer>> peers;
        for (Matchmaker *each : {&anns, &bos})
            connect(each, &Matchmaker::seated, each, [&peers, each] { peers.push_back(each->takePeer()); });
        anns.meetFriend({"Ann"}, bo.key, exampleSettings());
        bos.meetFriend({"Bo"}, ann.key, exampleSettings());
        QVERIFY(club.eventually([&] { return peers.size() == 2; }));
        QVERIFY((peers[0]->host() == nullptr) != (peers[1]->host() == nullptr));
        QCOMPARE(peers[0]->client().match()->replay().setup, peers[1]->client().match()->replay().setup);
    }

    void aChallengeThatComesToNothingSaysWhy()
    {
        Club club;
        Pal &ann = club.arrive("Ann");
        Pal &bo = club.arrive("Bo");
        const auto challenge = [&] {
            ann.challenges.challenge(bo.key);
            club.settle();
        };
        challenge();
        bo.challenges.answer(ann.key, false);
        club.settle();
        challenge();
        for (int step = 0; step < 3; ++step)
            club.settle(limits::lobbyChallengeTime / 3);
        QVERIFY(bo.challenges.challengers().empty());

        challenge();
        ann.challenges.withdraw();
        club.settle();
        bo.client.send(to_lobby::AnswerFriend{ann.key, true});
        bo.presence.showAs({Presence{"Bo", 0, Activity::Playing}});
        club.settle();
        QCOMPARE(bo.count<to_player::DuelAgreed>(), 0);
        challenge();

        bo.presence.showAs({Presence{"Bo"}});
        club.settle();
        challenge();
        club.depart(bo);
        club.settle();
        QCOMPARE(ann.refusals,
                 (std::vector{NoMatch::Declined, NoMatch::Expired, NoMatch::Busy, NoMatch::Absent}));
    }

    void aFloodOfChallengesMeetsItsLimits()
    {
        Club club;
        Pal &bo = club.arrive("Bo");
        const auto flood = [&bo](Pal &pal) {
            for (int count = 0; count < 40; ++count)
                pal.client.send(to_lobby::ChallengeFriend{bo.key});
            pal.sync();
            bo.sync();
        };
        flood(club.arrive("Ann"));
        QCOMPARE(bo.count<to_player::ChallengedBy>(), limits::challengesFromOne.burst);
        for (int others = 0; others < limits::challengesAwaitingOne + 1; ++others)
            flood(club.arrive("Ann"));
        QCOMPARE(bo.count<to_player::ChallengedBy>(), limits::challengesToOne.burst);

        club.settle(14s);
        bo.inbox.clear();
        for (const auto &pal : club.pals)
            pal->challenges.challenge(bo.key);
        club.settle();
        QCOMPARE(bo.count<to_player::ChallengedBy>(), limits::challengesAwaitingOne);
    }

    void whateverFourPlayersPressBothEndsAgree()
    {
        Club club;
        for (const char *name : {"Ann", "Bo", "Cy", "Di"})
            club.arrive(name);
        Random random(17);
        std::size_t duels = 0;
        for (int round = 0; round < 40; ++round) {
            for (int press = 0; press < 4; ++press)
                doSomethingAboutChallenges(club, random);
            // Twice, since what a player is told may make their game say more.
            club.settle(3s);
            club.settle();
            std::set<std::pair<PublicKey, PublicKey>> made;
            std::set<std::pair<PublicKey, PublicKey>> shown;
            for (const auto &pal : club.pals) {
                if (pal->challenges.challenged())
                    made.emplace(pal->key, *pal->challenges.challenged());
                for (const FriendCard &challenger : pal->challenges.challengers())
                    shown.emplace(challenger.key, pal->key);
                duels += std::exchange(pal->rivals, {}).size();
            }
            QVERIFY2(made == shown, qPrintable(QString("Round %1").arg(round)));
        }
        QVERIFY(duels > 10);
    }

    void anOldLobbyIsExplainedAndKeepsTheLink()
    {
        Gate gate = Gate::withPassword(Service::Lobby, {});
        gate.dialect = firstDialect;
        Club club(gate);
        Pal &ann = *club.pals.emplace_back(std::make_unique<Pal>(club, "Ann"));
        QStringList explanations;
        connect(&ann.client, &LobbyClient::tooOld, &ann.client,
                [&explanations](const QString &explanation) { explanations.append(explanation); });
        ann.sync();
        QVERIFY(explanations.isEmpty());
        QVERIFY(!ann.challenges.challenge(Identity().key()));
        QCOMPARE(explanations, QStringList{describeOldLobby()});
        QVERIFY(!ann.mail.send(Identity().key(), "Hello"));
        ann.sync();
    }

    void aHostPassesOnAFewPhrasesAndDropsTheRest()
    {
        FakeClock clock;
        Peer host(clock, {"Red"}, exampleSettings());
        auto [near, far] = makeLocalLinks(clock);
        host.host()->admit(std::move(far));
        MatchClient guest(clock, std::move(near), {"Blue"});
        std::vector<std::pair<QString, Phrase>> heard;
        connect(&host.client(), &MatchClient::phraseSaid, &host,
                [&heard](const Member &speaker, Phrase phrase) {
                    heard.emplace_back(speaker.profile.name, phrase);
                });
        clock.advance();
        for (int count = 0; count < 20; ++count)
            guest.sayPhrase(Phrase::Oops);
        clock.advance(limits::phrasesFromOne.interval);
        guest.sayPhrase(Phrase::GoodGame);
        clock.advance();
        QCOMPARE(std::ssize(heard), limits::phrasesFromOne.burst + 1);
        QCOMPARE(heard.back(), std::pair(QString("Blue"), Phrase::GoodGame));
    }
};

QTEST_GUILESS_MAIN(FriendsTest)
#include "friends_test.moc"
