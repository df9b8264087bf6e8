#include "net/link/tcp_link.h"
#include "net/lobby/server/database.h"
#include "net/wire/friend_limits.h"
#include "tests/support/club.h"

using namespace sudoduel;
using namespace sudoduel::test;

/// Messages and feedback that a lobby keeps.
class MailTest : public QObject
{
    Q_OBJECT

private slots:
    void aMessageWaitsForItsKeyUntilItIsKept()
    {
        Club club;
        const Identity bosIdentity;
        Pal &ann = club.arrive("Ann");
        ann.mail.send(bosIdentity.key(), "  <b>Tonight?</b> ");
        club.settle();
        QCOMPARE(ann.postings, std::vector{Posting::Stored});
        club.depart(ann);
        club.start();

        for (const bool keeps : {false, true}) {
            Pal &bo = *club.pals.emplace_back(std::make_unique<Pal>(club, "Bo", bosIdentity));
            bo.keepsMail = keeps;
            bo.sync();
            club.settle();
            QCOMPARE(std::ssize(bo.received), 1);
            QCOMPARE(bo.received[0].text, "<b>Tonight?</b>");
            QCOMPARE(bo.received[0].sender.presence.name, "Ann");
            QCOMPARE(club.rowsIn("messages"), keeps ? 0 : 1);
            club.depart(bo);
        }
    }

    void namingSomeoneElsesKeyCollectsNothing()
    {
        Club club;
        const Identity bosIdentity;
        Pal &ann = club.arrive("Ann");
        ann.presence.setLists({{bosIdentity.key()}, {}});
        const to_lobby::PostMessage post{randomBytes<PostId>(), bosIdentity.key(), "Only for Bo"};
        ann.client.send(post);
        ann.client.send(post);
        ann.sync();

        WatchedLink impostor(
            TcpLink::dial(localAddress(club.options.port), {Service::Lobby}, limits::fromLobby));
        impostor.link->send(encode(to_lobby::Hello{}));
        QTRY_COMPARE(impostor.received.size(), 1);
        const auto asked = std::get<to_player::ProveKey>(decodeToPlayer(impostor.received[0]).value());
        impostor.link->send(encode(to_lobby::SignIn{
            bosIdentity.key(), Identity().sign(playerProof(asked.nonce, asked.lobby, {})), "Bo"}));
        impostor.link->send(encode(to_lobby::OpenMailbox{}));
        QTRY_COMPARE(impostor.closure, (Closure{Fault::BadProof, true}));
        QCOMPARE(impostor.received.size(), 1);

        Pal &namesake = club.arrive("Bo");
        namesake.client.send(to_lobby::Collected{{post.id}});
        club.settle(1s);
        QVERIFY(namesake.received.empty() && ann.presence.online().empty());
        const Pal &bo = club.arrive("Bo", bosIdentity);
        QCOMPARE(std::ssize(bo.received), 1);
        QCOMPARE(bo.received[0].sender.key, ann.key);
    }

    void aFloodOfMessagesMeetsItsLimits()
    {
        Club club;
        const Identity bosIdentity;
        Pal &ann = club.arrive("Ann");
        for (int batch = 0; batch < 2; ++batch) {
            for (int count = 0; count < 25; ++count)
                QVERIFY(ann.mail.send(bosIdentity.key(), "Hello"));
            ann.sync();
        }
        QCOMPARE(ann.countPostings(Posting::Stored), limits::messagesWaitingFromOne);
        QCOMPARE(ann.countPostings(Posting::TooOften), 50 - limits::messagesFromOne.burst);

        club.addWaitingMessages(limits::messagesWaitingForOne - limits::messagesWaitingFromOne - 1,
                                bosIdentity.key().toByteArray());
        Pal &cy = club.arrive("Cy");
        cy.mail.send(bosIdentity.key(), "The last");
        cy.mail.send(bosIdentity.key(), "One too many");
        cy.sync();
        QCOMPARE(cy.postings, (std::vector{Posting::Stored, Posting::Full}));
        const Pal &bo = club.arrive("Bo", bosIdentity);
        club.settle();
        QCOMPARE(std::ssize(bo.received), limits::messagesWaitingForOne);
        QCOMPARE(bo.received.back().text, "The last");

        club.addWaitingMessages(limits::messagesWaiting, "someone else");
        cy.mail.send(bo.key, "No room at all");
        cy.sync();
        QCOMPARE(cy.postings.back(), Posting::Full);
    }

    void manySendersCannotFloodOnePlayer()
    {
        Club club;
        Pal &bo = club.arrive("Bo");
        for (int sender = 0; sender < 6; ++sender) {
            Pal &pal = club.arrive("Ann");
            for (int count = 0; count < limits::messagesWaitingFromOne; ++count)
                pal.mail.send(bo.key, "Hello");
            pal.sync();
        }
        bo.sync();
        QCOMPARE(std::ssize(bo.received), limits::messagesToOne.burst);
    }

    void anOldMessageIsDropped()
    {
        Club club;
        const Identity bosIdentity;
        club.addWaitingMessages(3, bosIdentity.key().toByteArray());
        club.clock.advance(limits::messageLifetime + 1s);
        Pal &bo = club.arrive("Bo", bosIdentity);
        QVERIFY(bo.received.empty());
        bo.mail.send(Identity().key(), "New");
        bo.sync();
        QCOMPARE(club.rowsIn("messages"), 1);
    }

    void aMessageThatCannotBeStoredIsNotSaidToBe()
    {
        Club club;
        Pal &ann = club.arrive("Ann");
        const Pal &bo = club.arrive("Bo");
        Database other(club.options.databasePath);
        other.run("BEGIN IMMEDIATE");
        ann.mail.send(bo.key, "Hello");
        QCOMPARE(ann.next<to_player::Posted>().outcome, Posting::StorageFailed);
        QCOMPARE(ann.sendFeedback(), Posting::StorageFailed);
        club.settle();
        QVERIFY(bo.received.empty());
    }

    void feedbackHasADailyLimitThatSigningInAgainDoesNotLift()
    {
        Club club;
        const Identity identity;
        Pal &ann = club.arrive("Ann", identity);
        const auto repeated = randomBytes<PostId>();
        QCOMPARE(ann.sendFeedback(repeated), Posting::Stored);
        QCOMPARE(ann.sendFeedback(repeated), Posting::Stored);
        for (int count = 1; count < limits::feedbackFromOneInADay; ++count)
            QCOMPARE(ann.sendFeedback(), Posting::Stored);
        club.depart(ann);
        Pal &again = club.arrive("Ann", identity);
        QCOMPARE(again.sendFeedback(), Posting::TooOften);
        club.depart(again);
        club.clock.advance(24h);
        QCOMPARE(club.arrive("Ann", identity).sendFeedback(), Posting::Stored);
        QCOMPARE(club.rowsIn("feedback"), limits::feedbackFromOneInADay + 1);
    }
};

QTEST_GUILESS_MAIN(MailTest)
#include "mail_test.moc"
