#include "net/lobby/rejoin.h"
#include "tests/simulation/fake_network.h"
#include "tests/support/duel_room.h"
#include "tests/support/memory_journal.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Cell r1c2(0, 1);
constexpr Cell r1c3(0, 2);

/// A direct match on a fake network, at the end of its countdown.
struct Pair
{
    explicit Pair(Millis limit = defaultTimeLimit)
    {
        network.setConditions({10ms});
        peers[red] = std::make_unique<Peer>(clock, Profile{"Red"},
                                            RoomSettings{.limit = limit, .puzzle = gridOf(exampleLine)});
        const std::uint16_t port = peers[red]->listen({Interfaces()}, *machines[red]).value();
        peers[blue] = Peer::join(clock, {"Blue"}, {"192.0.2.1", port}, {}, Entrance::Play, *machines[blue]);
        run(1s);
        for (const SeatIndex seat : {red, blue}) {
            peers[seat]->keepJournal(journals[seat]);
            at(seat).setReady(true);
        }
        run(1s);
        run(-at(red).matchTime());
    }

    MatchClient &at(SeatIndex seat) const { return peers[seat]->client(); }

    void run(Millis time)
    {
        clock.advance(time);
        FakeNetwork::flushDeletes();
    }

    void kill(SeatIndex seat)
    {
        machines[seat]->crash();
        const QByteArrayList onDisk = journals[seat].lines;
        peers[seat].reset();
        journals[seat].lines = onDisk;
    }

    void restart(SeatIndex seat)
    {
        peers[seat] = rejoin(clock, journals[seat].read().value(), journals[seat], Interfaces(), nullptr,
                             *machines[seat]);
    }

    bool endedAlike() const
    {
        return !at(red).isPlaying() && !at(blue).isPlaying()
               && at(red).match()->replay() == at(blue).match()->replay();
    }

    FakeClock clock;
    FakeNetwork network{clock, 1};
    std::array<Machine *, 2> machines{&network.addMachine("192.0.2.1"), &network.addMachine("192.0.2.2")};
    std::array<MemoryJournal, 2> journals;
    std::array<std::unique_ptr<Peer>, 2> peers;
};

} // namespace

class RejoinTest : public QObject
{
    Q_OBJECT

private slots:
    void aMatchAgainstABotWaitsOutACrash()
    {
        FakeClock clock;
        MemoryJournal journal;
        auto peer = std::make_unique<Peer>(clock, Profile{"Red"}, exampleSettings());
        peer->addBot("Blue", skillOfLevel(highestBotLevel), 1);
        peer->keepJournal(journal);
        peer->client().setReady(true);
        clock.advance(13s);
        peer->client().act(rightMove(r1c2));
        clock.advance();
        const Replay before = peer->client().match()->replay();

        for (int crash = 0; crash < 2; ++crash) {
            const QByteArrayList onDisk = journal.lines;
            peer.reset();
            journal.lines = onDisk;
            clock.advance(3h);
            QVERIFY(journal.read().value().isWorthRejoining(clock));
            peer = rejoin(clock, *journal.read(), journal, Interfaces(), nullptr);
            clock.advance();
            // On some deals the bot goes on with a jotting at once.
            Replay after = peer->client().match()->replay();
            after.commands.resize(std::min(after.commands.size(), before.commands.size()));
            QCOMPARE(after, before);
            QCOMPARE(peer->client().matchTime(), before.commands.back().at);
            QVERIFY(peer->addresses().isEmpty());
        }

        // The bot has kept its level: a middling one would need two minutes.
        clock.advance(110s);
        QVERIFY(!peer->client().isPlaying());
        QCOMPARE(outcomeFor(peer->client()).reason, EndReason::Solved);
        QCOMPARE(outcomeFor(peer->client()).winner, blue);
        peer->client().setReady(true);
        clock.advance(1s);
        QVERIFY(peer->client().isPlaying());
    }

    void aCompanionComesBackToo()
    {
        FakeClock clock;
        MemoryJournal journal;
        Peer killed(clock, {"Red"}, exampleSettings());
        killed.addCompanion({"Blue"});
        killed.keepJournal(journal);
        killed.client().setReady(true);
        clock.advance(5s);

        MemoryJournal later;
        const auto peer = rejoin(clock, journal.read().value(), later, Interfaces(), nullptr);
        clock.advance(1min);
        DuelRoom::fillUntil(0, *peer->companion());
        clock.advance(1s);
        QCOMPARE(outcomeFor(peer->client()).reason, EndReason::Solved);
        QCOMPARE(outcomeFor(peer->client()).winner, blue);
    }

    void movesMadeWhileCutOffArriveOnceAndInOrder()
    {
        Pair pair;
        pair.at(blue).act(action::Jot{r1c3, Digit(1)});
        pair.run(15ms);
        // The host has the jotting, and the guest does not know it.
        pair.machines[blue]->setOnline(false);
        pair.network.resetConnections(*pair.machines[blue]);
        pair.run(4s);
        pair.at(blue).act(rightMove(r1c2));
        pair.at(red).act(rightMove(r1c3));
        QCOMPARE(pair.at(blue).view().own().filled, 1);
        QVERIFY(pair.at(blue).health().givesUpAt && pair.at(red).health().givesUpAt);
        pair.run(6s);
        pair.machines[blue]->setOnline(true);
        pair.run(2s);

        const std::vector<Command> &list = pair.at(blue).match()->replay().commands;
        QCOMPARE(list, pair.at(red).match()->replay().commands);
        QCOMPARE(list.size(), 3U);
        QCOMPARE(list.back().madeAt, 4015ms);
        QCOMPARE(pair.at(blue).matchTime(), pair.at(red).matchTime());
        QVERIFY(!pair.at(blue).health().givesUpAt && !pair.at(red).health().givesUpAt);
    }

    void eitherSideComesBackFromItsJournal()
    {
        for (const SeatIndex victim : {red, blue}) {
            Pair pair;
            DuelRoom::fillUntil(20, pair.at(victim));
            pair.run(1s);
            pair.at(victim).act(action::Jot{Cell(8, 8), Digit(2)});
            pair.kill(victim);
            pair.run(20s);
            pair.restart(victim);
            QCOMPARE(pair.at(victim).view().own().cells[Cell(8, 8)].jottings, DigitSet{Digit(2)});
            DuelRoom::fillUntil(0, pair.at(victim));
            pair.run(3s);
            QVERIFY(pair.endedAlike());
            QCOMPARE(outcomeFor(pair.at(victim)).winner, victim);
            QVERIFY(pair.journals[red].lines.isEmpty() && pair.journals[blue].lines.isEmpty());
            QVERIFY(pair.at(red).isInRoom() && pair.at(blue).isInRoom());
        }
    }

    void whoeverStaysAwayForfeitsAtThirtySeconds()
    {
        for (const SeatIndex victim : {red, blue}) {
            Pair pair;
            pair.at(victim).act(rightMove(r1c2));
            pair.run(100ms);
            pair.kill(victim);
            pair.run(29s);
            QVERIFY(pair.at(1 - victim).isPlaying());
            pair.run(1100ms);
            QCOMPARE(outcomeFor(pair.at(1 - victim)).reason, EndReason::Left);

            pair.restart(victim);
            pair.run(limits::lastChance + 1s);
            QVERIFY(!pair.at(victim).isPlaying());
            QCOMPARE(outcomeFor(pair.at(victim)).winner, 1 - victim);
            QVERIFY(victim == red || pair.endedAlike());
        }
    }

    void aLeadIsNotKeptByVanishingJustBeforeTime()
    {
        Pair pair(20s);
        pair.at(blue).act(rightMove(r1c2));
        pair.run(15s);
        pair.kill(blue);
        pair.run(32s);
        QCOMPARE(outcomeFor(pair.at(red)), (Outcome{red, EndReason::Left, 20s - 1ms}));
    }

    void aHostThatLostMovesVoidsTheMatch()
    {
        Pair pair;
        const QByteArrayList early = pair.journals[red].lines;
        pair.at(blue).act(rightMove(r1c2));
        pair.run(1s);
        pair.kill(red);
        pair.journals[red].lines = early;
        pair.restart(red);
        pair.run(4s);
        QCOMPARE(outcomeFor(pair.at(red)).reason, EndReason::Void);
        QCOMPARE(outcomeFor(pair.at(blue)).reason, EndReason::Void);
    }

    void aGuestCannotTalkTheHostIntoConceding()
    {
        DuelRoom table;
        table.start();
        table.meddler->hostEnd().close(Fault::Silent);
        table.clock.advance();
        QCOMPARE(outcomeFor(table.host()), (Outcome{red, EndReason::Left, 0ms}));
    }
};

QTEST_GUILESS_MAIN(RejoinTest)
#include "rejoin_test.moc"
