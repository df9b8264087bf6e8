#include "net/peer/peer.h"
#include "tests/seeding/seeded_sodium.h"
#include "tests/simulation/faulty_match.h"
#include "tests/simulation/machine_clock.h"
#include "tests/support/duel_room.h"
#include "tests/support/sanitized.h"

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
        DuelRoom::fillUntil(1, *client);
    clock.advance(10s);
    DuelRoom::fillUntil(0, *clients[first]);
    clock.advance(lead);
    DuelRoom::fillUntil(0, *clients[1 - first]);
    clock.advance(2s);
    const bool agreed =
        !guest->client().isPlaying() && outcomeFor(host.client()) == outcomeFor(guest->client());
    return agreed ? outcomeFor(host.client()).winner : std::nullopt;
}

/// A match that kept its promises, whose results can be falsified.
struct Specimen
{
    using Tampering = std::function<void(Aftermath &)>;

    /// The first of the mode that was planned like that, and whose last guest saw a command of this kind.
    template <typename Kind>
    static Specimen with(Mode mode, const std::function<bool(const FaultPlan &)> &suits,
                         RulesetId rules = RulesetId::Classic)
    {
        for (std::uint64_t seed = 1; seed < 1000; ++seed) {
            const FaultPlan plan = FaultPlan::from(seed, mode, rules);
            if (!suits(plan))
                continue;
            const Aftermath honest = playFaultyMatch(seed, mode, rules);
            if (findingsOf(plan, honest).isEmpty()
                && std::ranges::any_of(honest.players.back().confirmed,
                                       [](const auto &seen) { return isA<Kind>(seen.second.action); }))
                return {plan, honest};
        }
        qFatal("No seed gives such a match");
    }

    bool reveals(const QString &finding, const Tampering &tamper) const
    {
        Aftermath aftermath = honest;
        tamper(aftermath);
        return findingsOf(plan, aftermath).join(u' ').contains(finding);
    }

    FaultPlan plan;
    Aftermath honest;
};

Specimen::Tampering inAllLists(const std::function<void(std::vector<Command> &)> &change)
{
    return [change](Aftermath &aftermath) {
        for (PlayerLog &log : aftermath.players) {
            for (Replay &list : log.results)
                change(list.commands);
        }
    };
}

Specimen::Tampering ratedTimes(int games)
{
    return [games](Aftermath &aftermath) {
        for (PlayerLog &log : aftermath.players)
            log.ratedGames = games;
    };
}

template <typename Kind>
bool does(const Command &command)
{
    return isA<Kind>(command.action);
}

bool recoversInALobby(const FaultPlan &plan)
{
    return plan.hasLobby() && plan.prospect == FaultPlan::Prospect::Recovers;
}

bool losesInALobby(const FaultPlan &plan, int player)
{
    return plan.hasLobby() && plan.prospect == FaultPlan::Prospect::Absent && plan.leaver() == player
           && plan.incidents.back().at < 10s;
}

} // namespace

class FaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void faultyMatchesKeepEveryPromise_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<int>("matches");
        for (const ModeRule &rule : modeRules) {
            const int matches = rule.mode == Mode::Duel ? 200 : (rule.hasPlaces ? 36 : 60);
            QTest::newRow(rule.id.data()) << rule.mode << (isSanitized ? matches / 3 : matches);
        }
    }

    void faultyMatchesKeepEveryPromise()
    {
        QFETCH(const Mode, mode);
        QFETCH(const int, matches);
        const Campaign campaign = Campaign::run(1, matches, mode);
        QVERIFY2(campaign.failures.isEmpty(), qPrintable(campaign.failures.join(u'\n')));

        // The faults must really have bitten.
        const ModeRule &rule = ruleOf(mode);
        const Tally &tally = campaign.tallies.at(mode);
        QCOMPARE(tally.matches, matches);
        QVERIFY(tally.rejoins > matches / 3);
        QVERIFY(rule.mode != Mode::Duel || (tally.sharedMachines > 0 && tally.sleeps > 0));
        QVERIFY(rule.canBeRated ? tally.rated > matches / 8 : tally.rated == 0);
        QCOMPARE(tally.partedForGood > 0, rule.mostSeats > 1);
        QCOMPARE(tally.takeovers > 0, rule.outlastsAPlayer());
        QCOMPARE(tally.standInMoves > 0, rule.hasTeammates() && rule.isContest());
        QCOMPARE(tally.timeOuts > 0, rule.hasTurns());
        QVERIFY(mode != Mode::Duel || tally.endings.size() == 4);
    }

    void soDoStandardMatchesAndSeries()
    {
        const int matches = isSanitized ? 24 : 60;
        const Campaign campaign = Campaign::run(1, matches, {}, RulesetId::Standard1);
        QVERIFY2(campaign.failures.isEmpty(), qPrintable(campaign.failures.join(u'\n')));
        for (const auto counted : {&Tally::rejoins, &Tally::rated, &Tally::evened, &Tally::seriesWon}) {
            QVERIFY(std::ranges::any_of(campaign.tallies,
                                        [counted](const auto &each) { return each.second.*counted > 0; }));
        }
    }

    void nobodyGainsByBeingAwayWithTheirLobby_data()
    {
        QTest::addColumn<Incident::Kind>("kind");
        QTest::addColumn<int>("owner");
        for (const int owner : {0, 1}) {
            QTest::addRow("player %d sleeps", owner) << Incident::Kind::Sleep << owner;
            QTest::addRow("player %d is cut off", owner) << Incident::Kind::Cut << owner;
        }
    }

    void nobodyGainsByBeingAwayWithTheirLobby()
    {
        QFETCH(const Incident::Kind, kind);
        QFETCH(const int, owner);
        for (std::uint64_t seed = 1, played = 0; played < 4; ++seed) {
            const FaultPlan plan = FaultPlan::from(seed, Mode::Duel);
            if (plan.lobbyOwner != owner || !losesInALobby(plan, owner) || plan.incidents.back().kind != kind)
                continue;
            const Aftermath aftermath = playFaultyMatch(seed, Mode::Duel);
            QCOMPARE(findingsOf(plan, aftermath), QStringList());
            const bool wakes = kind == Incident::Kind::Sleep && plan.incidents.back().duration < 2min;
            QCOMPARE(aftermath.players[owner].score,
                     wakes ? std::optional(PastMatch::Score::Lost) : std::nullopt);
            ++played;
        }
    }

    void seedsThatOnceFailedPass()
    {
        // A restarted guest took back its winning move; a player signed in to the lobby without end;
        // a guest who was killed just after confirming the end said that the host had left (twice).
        for (const std::uint64_t seed : {151, 3122, 18772, 57778})
            QCOMPARE(Campaign::run(seed, 1, Mode::Duel).failures, QStringList());
        // A guest who never heard that its last move had won gave up, and the lobby counted a dispute.
        QCOMPARE(Campaign::run(1080569, 1, Mode::Duel).failures, QStringList());
        // A guest whose new link stalled before its greeting took the host's time-out for a dismissal.
        QCOMPARE(Campaign::run(6609, 1, Mode::TwoVsTwo).failures, QStringList());
        // A host who woke too late let the moves that had piled up decide the match.
        QCOMPARE(Campaign::run(2623, 1, Mode::TwoVsTwo, RulesetId::Standard1).failures, QStringList());
        // A host who woke at the last moment replaced the guests who had just given up on it.
        QCOMPARE(Campaign::run(34974, 1, Mode::ThreeVsThree).failures, QStringList());
        // A host who was restarted late took its own bots for guests who had left.
        QCOMPARE(Campaign::run(86325, 1, Mode::TwoVsTwo).failures, QStringList());
        // A host fell asleep between stamping the winning move and sending it.
        QCOMPARE(Campaign::run(1513, 1, Mode::TwoVsTwo, RulesetId::Standard1).failures, QStringList());
        // A host who was cut off with the lobby replaced a guest who had stayed.
        QCOMPARE(Campaign::run(27252, 1, Mode::TwoVsTwo).failures, QStringList());
        // A host who slept past the end of a race with its own bots gave up on itself.
        QCOMPARE(Campaign::run(10849854, 1, Mode::Race).failures, QStringList());
        // A restarted host dropped a time-out that only it had seen, and its list came to equal the guest's.
        QCOMPARE(Campaign::run(10977302, 1, Mode::Sudokill).failures, QStringList());
    }

    void aMatchAtOneComputerEndsByItsRulesAfterALongSleep_data()
    {
        QTest::addColumn<Mode>("mode");
        for (const ModeRule &rule : modeRules)
            QTest::newRow(rule.id.data()) << rule.mode;
    }

    void aMatchAtOneComputerEndsByItsRulesAfterALongSleep()
    {
        QFETCH(const Mode, mode);
        FakeClock world;
        MachineClock clock(world);
        RoomSettings settings{mode};
        settings.ruleset = ruleOf(mode).hasPlaces ? RulesetId::Standard1 : RulesetId::Classic;
        settings.fewestPlayers = ruleOf(mode).fewestSeats;
        Peer peer(clock, {"Red"}, settings);
        for (int bot = 1; bot < ruleOf(mode).fewestSeats; ++bot)
            peer.addBot(QString("Bot %1").arg(bot), {5s, 0, 0}, bot);
        peer.client().setReady(true);
        world.advance(countdownTime + 1s);
        QVERIFY(peer.client().isPlaying());

        clock.sleepUntil(world.now() + 24h);
        world.advance(24h + 1s);
        QVERIFY(!peer.client().isPlaying() && peer.client().isInRoom());
        QVERIFY(outcomeFor(peer.client()).reason != EndReason::Left);
        QVERIFY(std::ranges::none_of(peer.client().match()->replay().commands, does<action::Takeover>));
    }

    void aSeedAlwaysGivesTheSameMatch()
    {
        for (std::uint64_t seed = 1; seed <= modeRules.size(); ++seed) {
            const Mode mode = modeRules[seed - 1].mode;
            QCOMPARE(playFaultyMatch(seed, mode).players.back().confirmed,
                     playFaultyMatch(seed, mode).players.back().confirmed);
        }
    }

    void tamperedResultsAreNoticed()
    {
        const auto duel = Specimen::with<action::Place>(Mode::Duel, recoversInALobby);
        QVERIFY(duel.reveals(
            "twice", inAllLists([](auto &list) { list.insert(list.begin(), Command(list.front())); })));
        QVERIFY(duel.reveals("lost", inAllLists([](auto &list) { list.pop_back(); })));
        QVERIFY(duel.reveals(
            "differ", [](Aftermath &after) { after.players[0].results.front().commands.back().at += 1ms; }));
        QVERIFY(duel.reveals("did not end", [](Aftermath &after) { after.players[1].results.clear(); }));
        QVERIFY(duel.reveals("rated twice", ratedTimes(2)));
    }

    void tamperedTeamResultsAreNoticed()
    {
        const auto left = Specimen::with<action::Takeover>(
            Mode::TwoVsTwo, [](const FaultPlan &plan) { return losesInALobby(plan, 1); });
        QVERIFY(left.reveals("was not taken over",
                             inAllLists([](auto &list) { std::erase_if(list, does<action::Takeover>); })));
        QVERIFY(left.reveals("who stayed was taken over", inAllLists([](auto &list) {
                                 list.push_back({list.back().at, list.back().at, 2, action::Takeover{}});
                             })));
        QVERIFY(left.reveals(
            "differ", [](Aftermath &after) { after.players[3].results.front().commands.back().at += 1ms; }));
        QVERIFY(left.reveals("wrong score",
                             [](Aftermath &after) { after.players[1].score = PastMatch::Score::Won; }));
        QVERIFY(left.reveals("was not rated", ratedTimes(0)));

        const auto hostless = Specimen::with<action::Place>(
            Mode::TwoVsTwo, [](const FaultPlan &plan) { return losesInALobby(plan, 0); });
        QVERIFY(hostless.reveals("should not have been rated", ratedTimes(1)));
    }

    void aTamperedSeriesIsNoticed()
    {
        const auto series = Specimen::with<action::Place>(
            Mode::Duel, [](const FaultPlan &plan) { return plan.matchesBefore > 0; }, RulesetId::Standard1);
        QVERIFY(series.reveals("wrong score",
                               [](Aftermath &after) { ++after.series.front().rooms.back().series.wins[0]; }));
        QVERIFY(series.reveals("series did not end", [](Aftermath &after) { after.series.resize(1); }));
        QVERIFY(series.reveals("wrong pace", [](Aftermath &after) {
            after.players[0].results.front().setup.seats[0].pace = slowestPace;
        }));
    }

    void tamperedTurnsAreNoticed()
    {
        const auto hurried = Specimen::with<action::TimeOut>(Mode::Turns, &FaultPlan::hasShortTurns);
        QVERIFY(hurried.reveals("a turn did not end at its limit", inAllLists([](auto &list) {
                                    if (const auto timeOut =
                                            std::ranges::find_if(list, does<action::TimeOut>);
                                        timeOut != list.end())
                                        timeOut->at += 1ms;
                                })));

        const auto calm = Specimen::with<action::Throw>(Mode::Turns, recoversInALobby);
        QVERIFY(calm.reveals("a throw was shown", inAllLists([](auto &list) { list.front().at -= 1ms; })));
        QVERIFY(calm.reveals("should not have been rated", ratedTimes(1)));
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
