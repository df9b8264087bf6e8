#include "net/peer/peer.h"
#include "tests/simulation/faulty_match.h"
#include "tests/simulation/seeded_sodium.h"
#include "tests/support/sanitized.h"
#include "tests/support/table.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Both fill all but one cell; `first` then finishes, and the other `lead` later. Gives the winner.
std::optional<TeamIndex> winnerOfAPhotoFinish(std::uint64_t seed, SeatIndex first, Millis lead)
{
    seedSodium(seed);
    FakeClock clock;
    FakeNetwork network(clock, seed);
    // 100 ms each way on average.
    network.setConditions({95ms, 10ms, 10});
    Peer host(clock, {"Red"}, exampleSettings());
    const std::uint16_t port = host.listen({Interfaces()}, network.addMachine("192.0.2.1")).value();
    const auto guest =
        Peer::join(clock, {"Blue"}, {"192.0.2.1", port}, {}, Entrance::Play, network.addMachine("192.0.2.2"));
    const std::array<MatchClient *, 2> clients{&host.client(), &guest->client()};
    clock.advance(3s);
    for (MatchClient *client : clients)
        client->setReady(true);
    clock.advance(5s);
    for (MatchClient *client : clients)
        Table::fillUntil(1, *client);
    clock.advance(10s);
    Table::fillUntil(0, *clients[first]);
    clock.advance(lead);
    Table::fillUntil(0, *clients[1 - first]);
    clock.advance(2s);
    const bool agreed =
        !guest->client().isPlaying() && outcomeFor(host.client()) == outcomeFor(guest->client());
    return agreed ? outcomeFor(host.client()).winner : std::nullopt;
}

} // namespace

class FaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void faultyMatchesKeepEveryPromise()
    {
        constexpr int matches = isSanitized ? 120 : 400;
        const Campaign campaign = Campaign::run(1, matches);
        QVERIFY2(campaign.failures.isEmpty(), qPrintable(campaign.failures.join(u'\n')));
        // The faults must really have bitten.
        QVERIFY(campaign.rejoins > matches / 2 && campaign.rated > matches / 4
                && campaign.partedForGood > matches / 40);
        QCOMPARE(campaign.endings.size(), 4U);
    }

    void seedsThatOnceFailedPass()
    {
        // A restarted guest took back its winning move; a player signed in to the lobby without end;
        // a guest who was killed just after confirming the end said that the host had left (twice).
        for (const std::uint64_t seed : {151, 3122, 18772, 57778})
            QCOMPARE(Campaign::run(seed, 1).failures, QStringList());
    }

    void aSeedAlwaysGivesTheSameMatch()
    {
        for (std::uint64_t seed = 1; seed <= 10; ++seed)
            QCOMPARE(playFaultyMatch(seed).players[1].confirmed, playFaultyMatch(seed).players[1].confirmed);
    }

    void tamperedResultsAreNoticed()
    {
        std::uint64_t seed = 1;
        while (!FaultPlan::from(seed).hasLobby()
               || FaultPlan::from(seed).prospect != FaultPlan::Prospect::Recovers)
            ++seed;
        const Aftermath honest = playFaultyMatch(seed);
        const auto findingsAfter = [&](const std::function<void(Aftermath &)> &tamper) {
            Aftermath aftermath = honest;
            tamper(aftermath);
            return findingsOf(FaultPlan::from(seed), aftermath).join(u' ');
        };
        const auto inBothLists = [](const std::function<void(std::vector<Command> &)> &change) {
            return [change](Aftermath &aftermath) {
                for (PlayerLog &log : aftermath.players)
                    change(log.results.front().commands);
            };
        };
        QVERIFY(findingsAfter(inBothLists([](auto &list) {
                    list.insert(list.begin(), Command(list.front()));
                })).contains("twice"));
        QVERIFY(findingsAfter(inBothLists([](auto &list) { list.pop_back(); })).contains("lost"));
        QVERIFY(findingsAfter([](Aftermath &after) {
                    after.players[0].results.front().commands.back().at += 1ms;
                }).contains("differ"));
        QVERIFY(findingsAfter([](Aftermath &after) {
                    after.players[1].results.clear();
                }).contains("did not end"));
        QVERIFY(findingsAfter([](Aftermath &after) { after.ratedGames = {2, 2}; }).contains("rated twice"));
    }

    void whoeverFinishesFirstWins()
    {
        if (isSanitized)
            QSKIP("A rate needs all its trials, which the optimised build plays.");
        constexpr int trials = 400;
        for (const SeatIndex first : {red, blue}) {
            int wins = 0;
            for (int trial = 0; trial < trials; ++trial)
                wins += winnerOfAPhotoFinish(trial, first, Millis(1 + trial % 200)) == first ? 1 : 0;
            qInfo("First as %s: won %d of %d", first == red ? "host" : "guest", wins, trials);
            QVERIFY(wins >= trials * 95 / 100);
        }
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
