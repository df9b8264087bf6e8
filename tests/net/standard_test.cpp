#include "core/sudoku/solver.h"
#include "net/link/tcp_link.h"
#include "net/lobby/matchmaker.h"
#include "net/lobby/server/report_check.h"
#include "net/room/draw.h"
#include "net/wire/match_layouts.h"
#include "tests/support/duel_room.h"
#include "tests/support/memory_journal.h"
#include "tests/support/test_lobby.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr RoomSettings standard{.ruleset = RulesetId::Standard1};

/// The Standard rules on a puzzle that takes no time to deal.
RoomSettings standardExample(BestOf length = BestOf::One)
{
    return {.puzzle = gridOf(exampleLine), .ruleset = RulesetId::Standard1, .bestOf = length};
}

Room roomOf(const RoomSettings &settings, std::initializer_list<Pace> paces)
{
    Room room{0, settings};
    for (const Pace pace : paces) {
        const int seat = static_cast<int>(room.members.size());
        room.members.push_back({.id = MemberId{seat},
                                .profile = {.name = "Ann", .pace = pace},
                                .team = seat % room.rule().teams,
                                .features = ourFeatures});
    }
    return room;
}

Setup drawnIn(const Room &room)
{
    return drawSetup(room, std::vector<DrawSecret>(room.members.size()));
}

const Grid &puzzleOf(const Setup &setup, SeatIndex seat)
{
    return setup.puzzles[setup.seats[seat].puzzle];
}

int cluesOf(const Setup &setup, SeatIndex seat)
{
    return puzzleOf(setup, seat).filledCells().size();
}

void playAndLose(DuelRoom &table, MatchClient &loser)
{
    table.start();
    loser.act(action::Resign{});
    table.clock.advance(1s);
}

/// A host that wants Standard, on real sockets.
struct OpenRoom
{
    std::unique_ptr<Peer> admit(const QString &name, const Dialect &dialect = {})
    {
        return std::make_unique<Peer>(
            clock, Profile{.name = name, .pace = 4s},
            TcpLink::dial(localAddress(port), {.dialect = dialect}, limits::fromHost), Entrance::PlayOrWatch);
    }

    [[nodiscard]] bool eventually(const std::function<bool()> &condition)
    {
        return QTest::qWaitFor(
            [&] {
                clock.advance(0ms);
                return condition();
            },
            20'000);
    }

    [[nodiscard]] bool startAgainst(MatchClient &guest)
    {
        if (!eventually([&] { return guest.isInRoom() && host.client().room() == guest.room(); }))
            return false;
        host.client().setReady(true);
        guest.setReady(true);
        return eventually([&] { return guest.isPlaying(); });
    }

    FakeClock clock;
    Peer host{clock, {"Red"}, standardExample()};
    std::uint16_t port = host.listen({loopback(), anyPort}).value();
};

SignedPairing pairingWhenAsking(LobbyGuest &host, RulesetId hosts, LobbyGuest &guest, RulesetId guests)
{
    host.client.send(to_lobby::Enqueue{Mode::Duel, 1, hosts});
    host.client.send(to_lobby::Ping{});
    host.next<to_player::Pong>();
    guest.client.send(to_lobby::Enqueue{Mode::Duel, 2, guests});
    guest.next<to_player::Introduction>();
    return host.next<to_player::Introduction>().pairing.value();
}

SignedPairing standardPairingFor(LobbyGuest &host, LobbyGuest &guest)
{
    return pairingWhenAsking(host, RulesetId::Standard1, guest, RulesetId::Standard1);
}

Replay onTermsOf(const SignedPairing &pairing, Replay replay)
{
    replay.setup.ruleset = pairing.ruleset;
    replay.setup.limit = pairing.timeLimit();
    for (SeatSetup &seat : replay.setup.seats)
        seat.pace = pairing.pace;
    return replay;
}

} // namespace

class StandardTest : public QObject
{
    Q_OBJECT

private slots:
    void theSlowerPlayerGetsMoreCluesUnlessItIsLevel()
    {
        Room room = roomOf(standard, {3s, 9s});
        const Setup even = drawnIn(room);
        QCOMPARE(even.ruleset, RulesetId::Standard1);
        QCOMPARE(even.seats[blue].pace, 9s);
        QVERIFY(cluesOf(even, blue) > cluesOf(even, red));
        QVERIFY(!findError(even));

        room.settings.fairness = Fairness::Level;
        QCOMPARE(puzzleOf(drawnIn(room), red), puzzleOf(drawnIn(room), blue));
    }

    void atOneScreenEachSeatHasADisguise()
    {
        Room room = roomOf(standard, {3s, 9s});
        const Setup apart = drawnIn(room);
        room.settings.sameScreen = true;
        const Setup together = drawnIn(room);
        QCOMPARE(cluesOf(together, red), cluesOf(apart, red));
        QCOMPARE(cluesOf(together, blue), cluesOf(apart, blue));
        QVERIFY(uniqueSolution(puzzleOf(together, red)) != uniqueSolution(puzzleOf(together, blue)));
    }

    void whatTheHostChoosesIsPlayedAsItIs()
    {
        Room room = roomOf(standardExample(), {3s, 9s});
        const Setup setup = drawnIn(room);
        QCOMPARE(setup.puzzles, std::vector{gridOf(exampleLine)});
        QVERIFY(setup.limit > predictedTime(gridOf(exampleLine), 9s));
        QVERIFY(setup.limit > drawnIn(roomOf(standardExample(), {3s, 3s})).limit);

        room.settings.limit = 90s;
        room.settings.hasChosenLimit = true;
        QCOMPARE(drawnIn(room).limit, 90s);
    }

    void aClassicSetupHoldsNothingNew()
    {
        RoomSettings coop = standard;
        coop.mode = Mode::Coop;
        QCOMPARE(drawnIn(roomOf(coop, {3s, 9s})).ruleset, RulesetId::Classic);

        Room room = roomOf(standard, {3s, 9s});
        room.members[blue].features = {};
        QCOMPARE(drawnIn(room), drawnIn(roomOf({}, {5s, 5s})));
        QVERIFY(!drawnIn(room).seats[red].pace);
    }

    void aHostCannotDealByAnotherPace()
    {
        DuelRoom table(0ms, standardExample());
        table.meddler->alter<to_member::Start>(
            [](to_member::Start &start) { start.setup.seats[blue].pace = fastestPace; });
        table.getReady();
        QCOMPARE(table.guestClosure, Closure{Fault::UnfairDraw});
    }

    void anImpossiblePaceOrScoreIsMalformed()
    {
        for (const Pace pace : {fastestPace - 1ms, slowestPace + 1ms}) {
            QVERIFY(!decodeToHost(encode(to_host::Hello{{.name = "Ann", .pace = pace}})));
            QVERIFY(!decodeToHost(encode(to_host::SetPace{pace})));
        }
        Room room = roomOf(standard, {3s, 9s});
        QVERIFY(decodeToMember(encode(to_member::RoomUpdate{room})));
        room.series = {{2, 1}, 2};
        QVERIFY(!decodeToMember(encode(to_member::RoomUpdate{room})));
    }

    void aNewPaceWithdrawsNoReadyMark()
    {
        DuelRoom table(0ms, standardExample());
        table.host().setReady(true);
        table.guest().setPace(11s);
        table.clock.advance(1s);
        QVERIFY(table.host().self().ready);
        table.guest().setReady(true);
        table.clock.advance(1s);
        QCOMPARE(table.host().match()->replay().setup.seats[blue].pace, 11s);
    }

    void theRoomIsClassicWhileTheFirstReleaseIsInIt()
    {
        OpenRoom room;
        MatchClient &host = room.host.client();
        host.setReady(true);
        QVERIFY(room.eventually([&] { return host.isInRoom() && host.self().ready; }));
        auto old = room.admit("Bo", firstDialect);
        QVERIFY(room.eventually([&] { return host.room().isFull(); }));
        QVERIFY(!host.self().ready);
        QVERIFY(room.startAgainst(old->client()));
        QCOMPARE(old->client().match()->replay().setup.ruleset, RulesetId::Classic);

        old.reset();
        QVERIFY(room.eventually([&] { return !host.isPlaying() && !host.room().isFull(); }));
        const auto guest = room.admit("Cy");
        QVERIFY(room.startAgainst(guest->client()));
        QCOMPARE(guest->client().match()->replay().setup.ruleset, RulesetId::Standard1);
    }

    void aWatcherWithTheFirstReleaseIsToldToUpdate()
    {
        OpenRoom room;
        const auto guest = room.admit("Cy");
        QVERIFY(room.eventually([&] { return guest->client().isInRoom(); }));
        std::vector<Closure> closures;
        const auto watch = [&](const Dialect &dialect) {
            auto watcher = room.admit("Bo", dialect);
            connect(&watcher->client(), &MatchClient::closed, this,
                    [&](Closure closure) { closures.push_back(closure); });
            return watcher;
        };
        const auto early = watch(firstDialect);
        QVERIFY(room.eventually([&] { return early->client().spectator(); }));
        QVERIFY(room.startAgainst(guest->client()));
        const auto late = watch(firstDialect);
        const auto recent = watch({});
        QVERIFY(room.eventually([&] { return closures.size() == 2 && recent->client().spectator(); }));
        QCOMPARE(closures, std::vector(2, Closure{Fault::OurVersionIsOlder, true}));
    }

    void aSeriesEndsWithTheWinsThatItNeedsAndStartsAgain()
    {
        DuelRoom table(0ms, standardExample(BestOf::Three));
        const auto series = [&table] { return table.guest().room().series; };
        playAndLose(table, table.guest());
        playAndLose(table, table.host());
        table.start();
        table.clock.advance(table.host().view().limit + 1s);
        QCOMPARE(series(), (Series{{1, 1}, 3}));
        QVERIFY(!series().winner(BestOf::Three));

        playAndLose(table, table.host());
        QCOMPARE(series().winner(BestOf::Three), blue);
        QVERIFY(!series().winner(BestOf::Five) && !series().winner(BestOf::One));
        playAndLose(table, table.guest());
        QCOMPARE(series(), (Series{{1, 0}, 1}));
    }

    void onlyOtherSidesOrAnotherLengthRestartASeries()
    {
        RoomSettings settings = standardExample(BestOf::Three);
        DuelRoom table(0ms, settings);
        const Room &room = table.hostPeer.host()->room();
        playAndLose(table, table.guest());
        settings.ruleset = RulesetId::Classic;
        table.hostPeer.host()->changeSettings(settings);
        QCOMPARE(room.series.played, 1);
        settings.bestOf = BestOf::Five;
        table.hostPeer.host()->changeSettings(settings);
        QCOMPARE(room.series, Series());

        table.clock.advance(1s);
        playAndLose(table, table.guest());
        table.start();
        table.guestPeer.reset();
        table.clock.advance(1s);
        QCOMPARE(room.series, Series());
    }

    void aRestartedHostKnowsTheRulesAndTheScore()
    {
        FakeClock clock;
        MemoryJournal journal;
        Peer peer(clock, {.name = "Red", .pace = 6s}, standardExample(BestOf::Three));
        peer.keepJournal(journal);
        peer.addBot("Bot", skillOfLevel(1), 1);
        const auto resign = [&clock](MatchClient &client) {
            client.act(action::Resign{});
            clock.advance(1s);
        };
        for (int match = 0; match < 2; ++match) {
            resign(peer.client());
            peer.client().setReady(true);
            clock.advance(10s);
        }

        const Peer restarted(clock, journal.read().value());
        clock.advance(1s);
        const Setup &setup = restarted.client().match()->replay().setup;
        QCOMPARE(setup, peer.client().match()->replay().setup);
        QCOMPARE(setup.seats[blue].pace, skillOfLevel(1).pace);
        resign(restarted.client());
        QCOMPARE(restarted.client().room().series, (Series{{0, 2}, 2}));
    }

    void ratedPlayIsStandardOnlyIfAllWantIt()
    {
        TestLobby lobby;
        const auto bo = lobby.signIn("Bo");
        const auto ann = lobby.signIn("Ann");
        const SignedPairing mixed = pairingWhenAsking(*bo, RulesetId::Standard1, *ann, RulesetId::Classic);
        QCOMPARE(mixed.settings(), RoomSettings());
        QCOMPARE(wire::write(mixed).toArray().size(), 4);

        SignedPairing pairing = standardPairingFor(*bo, *ann);
        QCOMPARE(pairing.ruleset, RulesetId::Standard1);
        QVERIFY(pairing.isFrom(bo->memory.pinned.value()));
        pairing.pace = slowestPace;
        QVERIFY(!pairing.isFrom(bo->memory.pinned.value()));
    }

    void aFalsePaceGainsNothingUntilTheUnratedRematch()
    {
        TestLobby lobby;
        const auto bo = lobby.signIn("Bo");
        const auto ann = lobby.signIn("Ann");
        Matchmaker bos(bo->client, loopback());
        Matchmaker anns(ann->client, loopback());
        std::vector<std::unique_ptr<Peer>> peers;
        for (Matchmaker *each : {&bos, &anns})
            connect(each, &Matchmaker::seated, this, [&peers, each] { peers.push_back(each->takePeer()); });
        bos.quickPlay({.name = "Bo", .pace = 12s}, Mode::Duel, RulesetId::Standard1);
        anns.quickPlay({.name = "Ann", .pace = 3s}, Mode::Duel, RulesetId::Standard1);
        QVERIFY(lobby.eventually([&] { return peers.size() == 2; }));

        MatchClient &client = peers.front()->client();
        const Setup rated = client.match()->replay().setup;
        QCOMPARE(rated.ruleset, RulesetId::Standard1);
        QCOMPARE(std::ranges::count(rated.seats, assumedPace, &SeatSetup::pace), 2);
        QCOMPARE(puzzleOf(rated, red), puzzleOf(rated, blue));
        client.act(action::Resign{});
        QVERIFY(lobby.eventually([&] { return bo->client.standing().games == 1; }));

        QVERIFY(lobby.eventually(
            [&] { return client.room().evensMatches() && peers.back()->client().room().evensMatches(); }));
        for (const auto &peer : peers)
            peer->client().setReady(true);
        QVERIFY(lobby.eventually([&] { return client.isPlaying(); }));
        QVERIFY(isEvened(client.match()->replay().setup));
    }

    void aReportOnOtherTermsIsDropped()
    {
        TestLobby lobby;
        const auto bo = lobby.signIn("Bo");
        const auto ann = lobby.signIn("Ann");
        const SignedPairing pairing = standardPairingFor(*bo, *ann);
        const auto settlementWith = [&](const std::function<void(Setup &)> &change) {
            Replay replay = onTermsOf(pairing, solvedBy(red));
            change(replay.setup);
            return checkReports(pairing, {{red, signedReport(pairing, replay, ann->identity())}}).settlement;
        };
        QCOMPARE(settlementWith([](Setup &) {}), Settlement::Rated);
        QCOMPARE(settlementWith([](Setup &setup) { setup.seats[red].pace = slowestPace; }),
                 Settlement::Unrated);
        QCOMPARE(settlementWith([](Setup &setup) { setup.ruleset = RulesetId::Classic; }),
                 Settlement::Unrated);
        QCOMPARE(settlementWith([](Setup &setup) { setup.limit = 1min; }), Settlement::Unrated);
        QCOMPARE(settlementWith([](Setup &setup) {
                     Grid easier = setup.puzzles.front();
                     const Cell cell = easier.emptyCells().first();
                     easier.set(cell, rightMove(cell).digit);
                     setup.puzzles.push_back(easier);
                     setup.seats[blue].puzzle = 1;
                 }),
                 Settlement::Unrated);
    }

    void theLobbyLearnsPacesOnlyFromListsThatAllReport()
    {
        TestLobby lobby;
        const auto bo = lobby.signIn("Bo");
        const auto ann = lobby.signIn("Ann");
        const SignedPairing pairing = standardPairingFor(*bo, *ann);
        const Replay list = onTermsOf(pairing, solvedBy(red, 2s));
        const Report anns = signedReport(pairing, list, bo->identity());
        const ReportCheck alone = checkReports(pairing, {{blue, anns}});
        QCOMPARE(alone.settlement, Settlement::Rated);
        QVERIFY(alone.paces.empty());

        ann->client.submit(anns);
        bo->client.submit(signedReport(pairing, list, ann->identity()));
        QVERIFY(lobby.eventually([&] { return bo->client.standing().games == 1; }));
        // A newcomer is as near in rating as anyone, once the queue has looked around.
        const auto cy = lobby.signIn("Cy");
        for (LobbyGuest *player : {bo.get(), cy.get()})
            player->client.send(to_lobby::Enqueue{Mode::Duel, 1, RulesetId::Standard1});
        QVERIFY(lobby.eventually(
            [&] {
                return std::ranges::any_of(cy->inbox, [](const ToPlayer &message) {
                    return std::holds_alternative<to_player::Introduction>(message);
                });
            },
            100ms));
        QVERIFY(cy->next<to_player::Introduction>().pairing.value().pace < 5s);
    }
};

QTEST_GUILESS_MAIN(StandardTest)
#include "standard_test.moc"
