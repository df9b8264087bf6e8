#include "net/client/bot_driver.h"
#include "tests/support/duel_room.h"
#include "tests/support/loopback.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Cell r1c2(0, 1);
constexpr Cell r9c9(8, 8);

struct EventLog
{
    explicit EventLog(const MatchClient &client)
    {
        QObject::connect(&client, &MatchClient::matchChanged, &context, [this](const Events &more) {
            events.insert(events.end(), more.begin(), more.end());
        });
    }

    Refusal lastRefusal() const { return std::get<event::Refused>(events.back().what).reason; }

    Events events;
    QObject context;
};

bool endedAlike(const DuelRoom &table)
{
    return !table.host().isPlaying() && !table.guest().isPlaying()
           && table.host().match()->replay() == table.guest().match()->replay();
}

} // namespace

class MatchTest : public QObject
{
    Q_OBJECT

private slots:
    void clocksStartTogetherAfterTheCountdown()
    {
        DuelRoom table(40ms);
        table.getReady();
        QCOMPARE(table.guest().matchTime(), table.host().matchTime());
        const EventLog log(table.guest());
        table.guest().act(rightMove(r1c2));
        QCOMPARE(log.lastRefusal(), Refusal::NotStarted);
    }

    void ownMoveShowsAtOnceAndOnce()
    {
        DuelRoom table(100ms);
        table.start();
        const EventLog log(table.guest());
        table.guest().act(rightMove(r1c2));
        QCOMPARE(table.guest().view().own().points, 2);
        QCOMPARE(table.host().view().players[blue].points, 0);
        table.clock.advance(200ms);
        QCOMPARE(table.host().view().players[blue].points, 2);
        QCOMPARE(log.events.size(), 1U);
        QCOMPARE(table.guest().match()->replay().commands,
                 (std::vector{Command{100ms, 0ms, blue, rightMove(r1c2)}}));
    }

    void moveThatTheHostRefusesIsTakenBack()
    {
        DuelRoom table(100ms);
        table.start();
        DuelRoom::fillUntil(10, table.host());
        const EventLog log(table.guest());
        table.host().act(action::UseAbility{Ability::Lock, rightMove(r1c2).digit});
        table.guest().act(rightMove(r1c2));
        QCOMPARE(table.guest().view().own().filled, 1);
        table.clock.advance(200ms);
        QCOMPARE(table.guest().view().own().filled, 0);
        QCOMPARE(log.lastRefusal(), Refusal::DigitLocked);
        QCOMPARE(table.host().match()->confirmed().state().seats[blue].refused, 1);
    }

    void hostingIsNoAdvantage()
    {
        DuelRoom table(100ms);
        table.start();
        DuelRoom::fillUntil(1, table.host());
        DuelRoom::fillUntil(1, table.guest());
        table.clock.advance(5s);
        table.guest().act(rightMove(r9c9));
        table.clock.advance(30ms);
        table.host().act(rightMove(r9c9));
        table.clock.advance(1s);
        QVERIFY(endedAlike(table));
        QCOMPARE(outcomeFor(table.host()), (Outcome{blue, EndReason::Solved, 5s}));
    }

    void finishCannotBeDatedBackFurtherThanTheLinkExplains()
    {
        DuelRoom table(10ms);
        table.start();
        DuelRoom::fillUntil(1, table.host());
        DuelRoom::fillUntil(1, table.guest());
        table.clock.advance(5s);
        table.host().act(rightMove(r9c9));
        table.clock.advance(50ms);
        table.meddler->hostEnd().send(encode(to_host::Move{1s, rightMove(r9c9)}));
        table.clock.advance(1s);
        QCOMPARE(outcomeFor(table.host()), (Outcome{red, EndReason::Solved, 5s}));
    }

    void timeRunsOutWithNoCommand()
    {
        DuelRoom table(10ms);
        table.start();
        table.guest().act(rightMove(r1c2));
        table.clock.advance(defaultTimeLimit);
        QVERIFY(table.host().isPlaying());
        table.clock.advance(300ms);
        QVERIFY(endedAlike(table));
        QCOMPARE(outcomeFor(table.guest()), (Outcome{blue, EndReason::Time, defaultTimeLimit}));
    }

    void resigningWorksInTheCountdown()
    {
        DuelRoom table;
        table.getReady();
        table.host().act(action::Resign{});
        table.clock.advance();
        QVERIFY(endedAlike(table));
        QCOMPARE(outcomeFor(table.guest()), (Outcome{blue, EndReason::Resigned, 0ms}));
    }

    void differentStatesVoidTheMatch()
    {
        DuelRoom table(10ms);
        table.start();
        table.meddler->alter<to_member::Stamped>([](to_member::Stamped &stamped) {
            if (!isVerdict(stamped.command.action))
                stamped.command.action = rightMove(r9c9);
        });
        table.host().act(rightMove(r1c2));
        table.clock.advance(1100ms);
        QVERIFY(!table.host().isPlaying() && !table.guest().isPlaying());
        QCOMPARE(outcomeFor(table.host()).reason, EndReason::Void);
        QCOMPARE(outcomeFor(table.guest()).reason, EndReason::Void);
        QVERIFY(!table.guestClosure);
    }

    void hostCannotMoveForTheGuestOrStopTheClock()
    {
        for (const ToMember &lie :
             {ToMember(to_member::Stamped{{0ms, 0ms, blue, action::Resign{}}}),
              ToMember(to_member::Stamped{{0ms, 0ms, 7, action::Left{}}}), ToMember(to_member::Finished{})}) {
            DuelRoom table;
            table.start();
            table.meddler->guestEnd().send(encode(lie));
            table.clock.advance();
            QCOMPARE(table.guestClosure, Closure{Fault::Malformed});
            QCOMPARE(outcomeFor(table.guest()), (Outcome{blue, EndReason::Left, 0ms}));
        }
    }

    void guestThatSendsNonsenseForfeits()
    {
        DuelRoom table;
        table.start();
        table.meddler->hostEnd().send("nonsense");
        table.clock.advance();
        QVERIFY(endedAlike(table));
        QCOMPARE(outcomeFor(table.host()), (Outcome{red, EndReason::Left, 0ms}));
        QCOMPARE(table.host().interruption(), Closure{Fault::Malformed});
    }

    void guestThatQuitsForfeits()
    {
        DuelRoom table;
        table.start();
        table.clock.advance(7s);
        table.guestPeer.reset();
        table.clock.advance();
        QVERIFY(!table.host().isPlaying());
        QCOMPARE(outcomeFor(table.host()), (Outcome{red, EndReason::Left, 7s}));
    }

    void silenceWarnsThenForfeits()
    {
        DuelRoom table;
        table.start();
        table.meddler->dropEverything();
        table.clock.advance(1999ms);
        QVERIFY(!table.host().health().givesUpAt && !table.guest().health().givesUpAt);
        table.clock.advance(1ms);
        QCOMPARE(table.host().health().givesUpAt, table.clock.now() + 28s);
        QCOMPARE(table.guest().health().givesUpAt, table.clock.now() + 28s);
        table.clock.advance(28s - 1ms);
        QVERIFY(table.host().isPlaying() && table.guest().isPlaying());
        table.clock.advance(1ms);
        QCOMPARE(outcomeFor(table.host()), (Outcome{red, EndReason::Left, 30s}));
        QCOMPARE(outcomeFor(table.guest()).reason, EndReason::Left);
    }

    void shortSilencePasses()
    {
        DuelRoom table;
        table.start();
        table.meddler->dropEverything();
        table.clock.advance(5s);
        table.meddler->toGuest = table.meddler->toHost = nullptr;
        table.clock.advance(1s);
        QVERIFY(!table.host().health().givesUpAt && !table.guest().health().givesUpAt);
        QVERIFY(table.guest().isPlaying());
    }

    void botsAgreeWhateverTheDelay()
    {
        for (int seed = 0; seed < 8; ++seed) {
            DuelRoom table(seed * 30ms, {});
            const BotDriver one(table.host(), skillOfLevel(5), seed);
            const BotDriver other(table.guest(), skillOfLevel(5), seed + 100);
            std::vector<Replay> lists;
            for (const MatchClient *client : {&table.host(), &table.guest()})
                connect(client, &MatchClient::matchFinished, &one,
                        [&lists, client] { lists.push_back(client->match()->replay()); });
            while (lists.size() < 2 && !table.guestClosure)
                table.clock.advance(1s);
            QCOMPARE(lists.size(), 2U);
            QCOMPARE(lists[0], lists[1]);
            QCOMPARE(Match::after(lists[0]).finalOutcome().reason, EndReason::Solved);
        }
    }

    void playsOverRealSockets()
    {
        Peer host(systemClock(), {"Red"}, exampleSettings());
        const std::uint16_t port = host.listen({loopback(), anyPort, "secret"}).value();
        const auto guest = Peer::join(systemClock(), {"Blue"}, localAddress(port), "secret");
        host.client().setReady(true);
        QTRY_VERIFY(host.client().isInRoom() && host.client().self().ready);
        guest->client().setReady(true);
        QTRY_VERIFY_WITH_TIMEOUT(guest->client().isPlaying() && guest->client().matchTime() >= 0ms, 20'000);
        DuelRoom::fillUntil(0, guest->client());
        QTRY_VERIFY(!guest->client().isPlaying() && !host.client().isPlaying());
        QCOMPARE(host.client().match()->replay(), guest->client().match()->replay());
        QCOMPARE(outcomeFor(host.client()).winner, blue);
        QCOMPARE(host.client().health().route, Route::Direct);
    }
};

QTEST_GUILESS_MAIN(MatchTest)
#include "match_test.moc"
