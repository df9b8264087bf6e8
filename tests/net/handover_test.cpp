#include "net/client/handover_wording.h"
#include "net/handover/election.h"
#include "net/handover/inherited_list.h"
#include "net/host/quorum.h"
#include "net/link/tcp_link.h"
#include "net/lobby/rejoin.h"
#include "tests/simulation/fake_network.h"
#include "tests/support/duel_room.h"
#include "tests/support/memory_journal.h"

#include <QTest>

#include <deque>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Millis untilTheChange = limits::goneAfter + 3s;
constexpr Millis untilAllGiveUp = limits::goneAfter + limits::gatheringTime + 15s;

/// A direct match on a fake network, just after its countdown, with a computer for each seat.
struct Table
{
    struct Site
    {
        Machine *machine = nullptr;
        MemoryJournal journal;
        std::unique_ptr<Peer> peer;
    };

    Table(Mode mode, int seats, Millis limit = defaultTimeLimit, const Dialect &lastGuests = {})
    {
        network.setConditions({10ms});
        const Address host{"192.0.2.1", limits::firstGamePort};
        for (SeatIndex seat = 0; seat < seats; ++seat) {
            Site &site = sites.emplace_back();
            site.machine = &network.addMachine(QString("192.0.2.%1").arg(seat + 1));
            const Profile profile{QString("Player %1").arg(seat)};
            if (seat == 0) {
                site.peer = std::make_unique<Peer>(
                    clock, profile,
                    RoomSettings{.mode = mode, .limit = limit, .puzzle = gridOf(exampleLine)});
                site.peer->listen({Interfaces()}, *site.machine).value();
            } else if (seat == seats - 1 && lastGuests != Dialect()) {
                site.peer = std::make_unique<Peer>(
                    clock, profile,
                    TcpLink::dial(host, {.dialect = lastGuests}, limits::fromHost, *site.machine));
            } else {
                site.peer = Peer::join(clock, profile, host, {}, Entrance::Play, *site.machine);
            }
            site.peer->standBy(Interfaces(), *site.machine);
            site.peer->keepJournal(site.journal);
            run(1s);
        }
        start();
    }

    MatchClient &at(SeatIndex seat) const { return sites[seat].peer->client(); }
    const Replay &listOf(SeatIndex seat) const { return at(seat).match()->replay(); }
    const MatchState &stateOf(SeatIndex seat) const { return at(seat).match()->confirmed().state(); }

    void start()
    {
        for (const Site &site : sites)
            site.peer->client().setReady(true);
        run(countdownTime + 2s);
    }

    void run(Millis time)
    {
        clock.advance(time);
        FakeNetwork::flushDeletes();
    }

    void kill(SeatIndex seat)
    {
        Site &site = sites[seat];
        site.machine->crash();
        const QByteArrayList onDisk = site.journal.lines;
        site.peer.reset();
        site.journal.lines = onDisk;
    }

    void restart(SeatIndex seat)
    {
        Site &site = sites[seat];
        site.peer =
            rejoin(clock, site.journal.read().value(), site.journal, Interfaces(), nullptr, *site.machine);
    }

    void jot(SeatIndex seat)
    {
        at(seat).act(action::Jot{stateOf(seat).cluesOf(seat).emptyCells().first(), Digit(1)});
        run(100ms);
    }

    void solve(SeatIndex seat) const
    {
        const Grid solution = stateOf(seat).course->solutions[seat];
        for (const Cell cell : stateOf(seat).cluesOf(seat).emptyCells())
            at(seat).act(action::Place{cell, *solution.at(cell)});
    }

    /// Whether those seats are playing with that host, and have one list once its last move has arrived.
    bool playOnWith(SeatIndex host, std::initializer_list<SeatIndex> seats)
    {
        const auto agrees = [&](SeatIndex seat) {
            const MatchClient &client = at(seat);
            return client.isPlaying() && !client.isCutOff() && client.hostSeat() == host
                   && listOf(seat) == listOf(host);
        };
        // A bot that has taken a seat over may have moved just now.
        if (!std::ranges::all_of(seats, agrees))
            run(50ms);
        return std::ranges::all_of(seats, agrees);
    }

    bool wasBrokenOff(SeatIndex seat) const
    {
        return !at(seat).isPlaying() && outcomeFor(at(seat)).reason == EndReason::Left
               && !outcomeFor(at(seat)).winner;
    }

    FakeClock clock;
    FakeNetwork network{clock, 1};
    std::deque<Site> sites;
};

std::vector<GuestContact> contactsOf(int guests)
{
    std::vector<GuestContact> contacts(guests);
    for (SeatIndex seat = 1; GuestContact & contact : contacts)
        contact.seat = seat++;
    return contacts;
}

} // namespace

class HandoverTest : public QObject
{
    Q_OBJECT

private slots:
    void aMoveThatOnlyOneGuestSawConfirmedIsKept()
    {
        Table table(Mode::TwoVsTwo, 4);
        for (const SeatIndex seat : {1, 2})
            table.network.setPartition(*table.sites[0].machine, *table.sites[seat].machine, true);
        table.jot(0);
        const Command seen = table.listOf(3).commands.at(0);
        table.kill(0);
        table.run(limits::goneAfter - 5s);
        QCOMPARE(table.at(1).health().host, HostState::Missing);
        table.run(8s);
        QVERIFY(table.playOnWith(3, {1, 2, 3}));
        QCOMPARE(table.listOf(1).commands.at(0), seen);
        QVERIFY(table.stateOf(1).seats[0].vacatedAt);
        QCOMPARE(table.at(1).health().host, HostState::Present);
        QVERIFY(HandoverWording::newHost(table.at(1)).startsWith("Player 3 is the host"));
    }

    void aHostWhoLeavesIsReplacedAtOnceAndSoIsTheNext()
    {
        Table table(Mode::Race, 4);
        table.sites[0].peer.reset();
        table.run(3s);
        QVERIFY(table.playOnWith(1, {1, 2, 3}));
        table.sites[1].peer.reset();
        table.run(3s);
        QVERIFY(table.playOnWith(2, {2, 3}));
    }

    void movesMadeDuringTheWaitKeepTheirTimes()
    {
        // The time runs out before the host is given up on, and the new host's team finishes second.
        Table table(Mode::TwoVsTwo, 4, 20s);
        table.solve(0);
        table.run(1s);
        table.kill(0);
        for (const SeatIndex seat : {2, 1, 3}) {
            table.run(2s);
            table.solve(seat);
        }
        table.run(untilTheChange);
        for (const SeatIndex seat : {1, 2, 3}) {
            QVERIFY(!table.at(seat).isInRoom());
            QCOMPARE(table.listOf(seat), table.listOf(1));
        }
        QCOMPARE(table.at(2).hostSeat(), 1);
        QCOMPARE(outcomeFor(table.at(1)).reason, EndReason::Solved);
        QCOMPARE(outcomeFor(table.at(1)).winner, table.stateOf(1).teamOf(2));
    }

    void aNewHostAndItsGuestComeBackFromTheirJournals()
    {
        Table table(Mode::TwoVsTwo, 4);
        table.kill(0);
        table.jot(1);
        table.run(untilTheChange);
        table.kill(1);
        table.kill(2);
        table.jot(3);
        table.run(5s);
        table.restart(1);
        table.restart(2);
        table.run(3s);
        QVERIFY(table.playOnWith(1, {1, 2, 3}));
        for (const SeatIndex seat : {1, 3})
            QCOMPARE(std::ranges::count(table.listOf(2).commands, seat, &Command::seat), 1);
    }

    void aGuestWhoMissedTheChangeIsToldSo()
    {
        Table table(Mode::ThreeVsThree, 6);
        table.kill(0);
        table.kill(5);
        table.run(untilTheChange);
        QCOMPARE(table.at(1).health().host, HostState::BeingReplaced);
        table.run(limits::gatheringTime);
        QVERIFY(table.playOnWith(1, {1, 2, 3, 4}));
        table.restart(5);
        table.run(limits::lastChance + 2s);
        QCOMPARE(table.at(5).interruption(), Closure{Fault::SeatLost});
    }

    void aHostWhoIsCutOffGivesUp()
    {
        Table table(Mode::TwoVsTwo, 4);
        table.sites[0].machine->setOnline(false);
        table.run(untilTheChange);
        QVERIFY(table.wasBrokenOff(0));
        QVERIFY(HandoverWording::interruption(table.at(0)).contains("without you"));
        QVERIFY(table.playOnWith(1, {1, 2, 3}));
    }

    void aGuestWhoIsCutOffTakesNothingOver()
    {
        Table table(Mode::TwoVsTwo, 4);
        table.sites[1].machine->setOnline(false);
        table.run(untilAllGiveUp);
        QVERIFY(table.wasBrokenOff(1));
        QVERIFY(HandoverWording::interruption(table.at(1)).contains("too few"));
        QVERIFY(table.playOnWith(0, {0, 2, 3}));
    }

    void theGuestWhomOthersCanReachTakesOver()
    {
        Table table(Mode::ThreeVsThree, 6);
        for (const SeatIndex seat : {1, 2, 3, 4})
            table.sites[seat].machine->setFirewalled(true);
        table.kill(0);
        table.run(untilAllGiveUp);
        QVERIFY(table.playOnWith(5, {1, 2, 3, 4, 5}));
    }

    void theLastPlayerOfCoopKeepsThePuzzleInARematchToo()
    {
        Table table(Mode::Coop, 2);
        table.at(0).act(action::Resign{});
        table.run(2s);
        table.start();
        table.kill(0);
        table.run(untilTheChange);
        QVERIFY(table.playOnWith(1, {1}));
    }

    void withAMemberOfTheFirstReleaseItEndsWithItsHost()
    {
        Table table(Mode::TwoVsTwo, 4, defaultTimeLimit, firstDialect);
        QVERIFY(table.at(1).isPlaying() && table.at(1).contacts().empty());
        table.kill(0);
        table.run(limits::goneAfter + 1s);
        QVERIFY(table.wasBrokenOff(1) && table.wasBrokenOff(2));
    }

    void aRatedMatchNeedsMoreThanHalfAndNobodyCanProlongTheWait()
    {
        using enum Election::Result;
        const Table table(Mode::TwoVsTwo, 4);
        const PredictedMatch &match = *table.at(1).match();
        const auto resultWith = [&](Election::Share needed, Millis claimed, Millis now) {
            Election election(match, table.at(1).contacts(), 0, needed, 0s, 30s);
            election.hear(2, {0, match.confirmed().hash(), claimed}, now);
            return election.resultAt(now);
        };
        QCOMPARE(resultWith(Election::Share::Half, 0s, 49s), Open);
        QCOMPARE(resultWith(Election::Share::Half, 0s, 50s), Won);
        QCOMPARE(resultWith(Election::Share::MoreThanHalf, 0s, 60s), Failed);
        QCOMPARE(resultWith(Election::Share::MoreThanHalf, 1h, 90s), Failed);
    }

    void aGuestWhoMissedSomeLossesCountsAmongAllThatItKnowsOf()
    {
        const Table table(Mode::ThreeVsThree, 6);
        const PredictedMatch &unaware = *table.at(3).match();
        Replay list = unaware.replay();
        for (const SeatIndex seat : {2, 4, 5})
            list.commands.push_back({30s, 30s, seat, action::Takeover{}});
        const PredictedMatch aware(list, 1);
        const auto resultWith = [&](const PredictedMatch &follower) {
            Election election(aware, table.at(1).contacts(), 0, Election::Share::MoreThanHalf, 31s, 31s);
            election.hear(
                3, {static_cast<int>(follower.replay().commands.size()), follower.confirmed().hash()}, 95s);
            return election.resultAt(95s);
        };
        QCOMPARE(resultWith(aware), Election::Result::Won);
        QCOMPARE(resultWith(unaware), Election::Result::Failed);
    }

    void aHostCannotShedTheOthersOneByOne()
    {
        Quorum quorum(contactsOf(5));
        for (const SeatIndex seat : {1, 2, 3})
            quorum.noteLoss(seat, 30s + seat * 8s);
        QVERIFY(!quorum.holdsWithout({4}, 32s));
        // By then the last to go had heard that the first three were out.
        QVERIFY(quorum.holdsWithout({4}, 60s));
    }

    void onlyMovesThatComeNextAreInherited()
    {
        const Table table(Mode::Coop, 2);
        const Action move = action::Clear{Cell(0, 1)};
        const Replay list = inheritedList(
            table.listOf(1), {{1, {{1s, move, 0}, {9s, move, 0}, {1h, move, 1}, {9s, move, 3}}}}, 5s, 35s);
        QCOMPARE(
            list.commands,
            (std::vector<Command>{{5s, 5s, 0, action::Takeover{}}, {5s, 1s, 1, move}, {35s, 35s, 1, move}}));
    }

    void badContactsAndCandidaciesAreRefused()
    {
        QVERIFY(decodeToMember(encode(to_member::GuestContacts{{{1, {"192.0.2.2", 1}}}})));
        QVERIFY(!decodeToMember(encode(to_member::GuestContacts{{{1, {"example.org", 1}}}})));
        QVERIFY(!decodeToMember(encode(to_member::GuestContacts{{{0}}})));

        const Table table(Mode::TwoVsTwo, 4);
        const Setup &setup = table.listOf(0).setup;
        QVERIFY(fitsSeats(contactsOf(3), setup));
        QVERIFY(!fitsSeats(contactsOf(4), setup));
        QVERIFY(!fitsSeats(std::vector<GuestContact>{{2}, {2}}, setup));
        QVERIFY(!fitsSeats(contactsOf(1), exampleSetup()));

        const to_host::Move largest{longestTimeLimit, action::Place{Cell(8, 8), Digit(9), 5},
                                    limits::commandsPerSeat};
        to_guest::Candidacy candidacy{.moves = std::vector(limits::unconfirmedMoves, largest)};
        QVERIFY(decodeToGuest(encode(candidacy))
                && encode(candidacy).size() <= limits::betweenGuests.frameBytes);
        candidacy.moves.push_back(largest);
        QVERIFY(!decodeToGuest(encode(candidacy)));
    }
};

QTEST_GUILESS_MAIN(HandoverTest)
#include "handover_test.moc"
