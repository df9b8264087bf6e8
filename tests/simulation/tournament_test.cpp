#include "net/discovery/advert.h"
#include "net/lobby/server/database.h"
#include "net/wire/stored_tournament.h"
#include "net/wire/tournament_limits.h"
#include "tests/simulation/faulty_tournament.h"
#include "tests/simulation/tournament_findings.h"
#include "tests/support/file_contents.h"

#include <QSignalSpy>

#include <list>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using enum TournamentKind;
using enum TournamentPhase;

/// Somebody whose window is open, and who never makes a move.
SimulatedEntrant::Habits idler(const QString &name)
{
    return {{name}, 10h};
}

void enterBots(TournamentHall &hall, int count)
{
    for (int number = 0; number < count; ++number)
        hall.enter();
}

const Fixture &fixtureIn(TournamentHall &hall, FixtureIndex index)
{
    return hall.state().fixtures.at(index).fixture;
}

/// Stops the lobby, and puts the frozen tournament into its database.
void storeFrozenTournament(TournamentHall &hall)
{
    hall.killLobby();
    const QByteArrayList lines = contentsOf("tournament-1.txt").trimmed().split('\n');
    const QByteArray id = "12345678";
    Database database(hall.options().databasePath);
    database.run("INSERT INTO tournaments VALUES (?, 'Frozen', ?, 0)", {id, QByteArray::fromHex(lines[0])});
    for (int line = 1; line < lines.size(); ++line)
        database.run("INSERT INTO tournament_events VALUES (?, ?, ?)",
                     {id, line - 1, QByteArray::fromHex(lines[line])});
}

} // namespace

class TournamentTest : public QObject
{
    Q_OBJECT

private slots:
    void anOrganiserFillsUpWithBotsThatOutliveAKill()
    {
        TournamentHall hall(1);
        hall.organiser().create("  Games   night ", {Knockout});
        QVERIFY(hall.runUntil(Gathering));
        hall.enter();
        hall.organiser().fillWithBots(4);
        hall.organiser().start();
        QVERIFY(hall.runUntil([&] { return !hall.state().fixtures.empty() && fixtureIn(hall, 0).result; }));
        QVERIFY(fixtureIn(hall, 1).running);
        hall.killLobby();
        hall.run(3s);
        QCOMPARE(hall.startLobby(), "");
        QVERIFY(hall.runUntil(Finished));

        QCOMPARE(hall.state().title, "Games night");
        QCOMPARE(hall.state().entrants[3].name, "Bot 3");
        for (const ListedFixture &listed : hall.state().fixtures)
            QVERIFY(listed.fixture.basis == FixtureBasis::Played && listed.fixture.failures == 0);
        QCOMPARE(hall.entrant(0).matches().size(), 2U);
        QCOMPARE(hall.entrant(0).lobby()->standing().games, 0);
    }

    void theLobbysBotsGoBackIntoTheirMatches_data()
    {
        QTest::addColumn<bool>("isAtLobby");
        QTest::newRow("against a guest") << false;
        QTest::newRow("against the organiser") << true;
    }

    void theLobbysBotsGoBackIntoTheirMatches()
    {
        QFETCH(const bool, isAtLobby);
        TournamentHall hall(1);
        hall.organiser().create("Games night", {Knockout});
        QVERIFY(hall.runUntil(Gathering));
        SimulatedEntrant &person = hall.enter({{"Ann", defaultLoadout}, 4s, currentStandard}, isAtLobby);
        hall.organiser().fillWithBots(4);
        hall.organiser().start();
        QVERIFY(hall.runUntil([&] { return person.isPlaying(); }));
        hall.run(15s);
        const std::array attempts{hall.state().fixtures[0].match, hall.state().fixtures[1].match};
        hall.killLobby();
        if (isAtLobby)
            person.kill();
        hall.run(10s);
        QCOMPARE(hall.startLobby(), "");
        if (isAtLobby)
            person.start();

        // Two bots make haste, so theirs ends first. Neither match was begun again.
        QVERIFY(hall.runUntil(
            [&] { return fixtureIn(hall, 1).result || hall.state().fixtures[1].match != attempts[1]; }));
        QVERIFY(fixtureIn(hall, 1).result && person.isPlaying());
        QVERIFY(hall.runUntil([&] { return fixtureIn(hall, 0).result.has_value(); }));
        QVERIFY(person.matches().size() == 1 && person.matches()[0].pairing.id == attempts[0]);
        QCOMPARE(Match::after(person.matches()[0].list).finalOutcome().reason, EndReason::Solved);
    }

    void matchesAreEvenUnlessThePlanSaysLevel()
    {
        for (const Fairness fairness : {Fairness::Even, Fairness::Level}) {
            TournamentHall hall(2, TournamentPlan{.kind = Knockout, .startsWith = 3, .fairness = fairness});
            hall.enter();
            hall.enter({{.pace = 5s}, 50ms, currentStandard});
            const SimulatedEntrant &slower = hall.enter({{.pace = 12s}, 50ms});
            QVERIFY(hall.runUntil([&] { return !slower.matches().empty(); }));
            QCOMPARE(slower.matches()[0].list.setup.ruleset, currentStandard);
            QCOMPARE(isEvened(slower.matches()[0].list.setup), fairness == Fairness::Even);
            QVERIFY(hall.runUntil(Finished));
            QCOMPARE(fixtureIn(hall, 1).basis, FixtureBasis::Played);
        }
    }

    void onlyTheOrganisersKeyGivesOrders()
    {
        TournamentHall hall(3, TournamentPlan{Knockout});
        enterBots(hall, 3);
        QVERIFY(hall.runUntil(Gathering));
        const TournamentState before = hall.state();
        TournamentClient impostor(*hall.entrant(0).lobby());
        const QSignalSpy refusals(&impostor, &TournamentClient::refused);
        impostor.create("Mine", {});
        impostor.fillWithBots(8);
        impostor.start();
        impostor.setPaused(true);
        impostor.remove(hall.entrant(1).identity().key());
        impostor.correct(0, FixtureResult::FirstWon);
        impostor.end();
        hall.run(2s);
        QCOMPARE(refusals.count(QVariantList{describe(TournamentError::NotOrganiser)}), 7);
        QVERIFY(hall.state() == before && impostor.state() == before);
        QVERIFY(hall.organiser().isOrganiser() && !impostor.isOrganiser());
    }

    void aLatecomerIsToldWhy()
    {
        TournamentHall hall(4);
        QCOMPARE(hall.enter().refusals(), {describe(TournamentError::NoTournament)});
        hall.organiser().create({}, {Knockout, 3});
        QVERIFY(hall.runUntil(Gathering));
        enterBots(hall, 3);
        QCOMPARE(hall.enter().refusals(), {describe(TournamentError::AlreadyBegun)});
        QCOMPARE(hall.state().title, "Hall");
    }

    void aNoShowIsWaitedForOnceAndNotDuringAPause()
    {
        TournamentHall hall(5, TournamentPlan{RoundRobin});
        enterBots(hall, 4);
        hall.entrant(3).kill();
        hall.organiser().start();
        hall.organiser().setPaused(true);
        hall.run(5min);
        QCOMPARE(hall.state().entrants[3].whereabouts, Whereabouts::Missing);
        hall.organiser().setPaused(false);
        hall.run(58s);
        QVERIFY(!fixtureIn(hall, 0).result);
        hall.run(4s);
        QCOMPARE(fixtureIn(hall, 0).basis, FixtureBasis::Walkover);
        QVERIFY(hall.runUntil(Finished, 55s));
        QCOMPARE(hall.state().entrants[3].tally, (EntrantTally{4, 0, 3, 0, 0, 0, {0, 0, 0}}));
    }

    void aMatchThatBothHaveVanishedFromIsGivenUp()
    {
        TournamentHall hall(15, TournamentPlan{Knockout, 3});
        enterBots(hall, 3);
        hall.run(5s);
        hall.entrant(1).kill();
        hall.entrant(2).kill();
        QVERIFY(hall.runUntil(Finished, 190s));
        QCOMPARE(findingsOf(hall, {.absent = {1, 2}}), QStringList());
    }

    void aLobbyThatCannotTellWhoIsCutOffWaitsLongButNotForEver()
    {
        TournamentHall hall(16, TournamentPlan{Knockout, 3});
        hall.enter({}, true);
        hall.enter({}, true);
        const SimulatedEntrant &remote = hall.enter();
        hall.run(5s);
        remote.machine().setOnline(false);
        hall.run(8min);
        QCOMPARE(hall.entrant(0).matches().size(), 0U);
        QVERIFY(hall.runUntil([&] { return hall.entrant(0).matches().size() == 1; }, 4min));
    }

    void followersAreLimitedInNumberAndInUpdates()
    {
        TournamentHall hall(17, TournamentPlan{Arena});
        const SimulatedEntrant &entrant = hall.enter();
        ForgetfulMemory memory;
        std::list<LobbyClient> links;
        std::list<TournamentClient> followers;
        for (int number = 0; number <= limits::tournamentFollowers; ++number)
            followers.emplace_back(
                links.emplace_back(hall.lobbyMachine().clock(),
                                   LobbyLogin{entrant.lobby()->login().address, {}, Identity(), "Visitor"},
                                   memory, hall.lobbyMachine()));
        hall.run(2s);
        QCOMPARE(std::ranges::count_if(followers, [](const TournamentClient &each) { return !each.state(); }),
                 1);

        const TournamentClient own(*entrant.lobby());
        const QSignalSpy updates(&own, &TournamentClient::changed);
        for (int request = 0; request < 50; ++request) {
            entrant.lobby()->send(to_lobby::FollowTournament{});
            hall.run(20ms);
        }
        QVERIFY(updates.size() >= 2 && updates.size() <= 3);
    }

    void aClaimWithoutTheOpponentsSignatureCountsForNothing()
    {
        TournamentHall hall(6, TournamentPlan{Knockout, 3});
        hall.enter();
        const SimulatedEntrant &liar = hall.enter({.pace = 2s});
        hall.enter();
        QVERIFY(hall.runUntil([&] { return liar.isPlaying(); }));
        Replay invented = solvedBy(0);
        for (SeatSetup &seat : invented.setup.seats)
            seat.bot = true;
        liar.lobby()->submit({liar.entry()->pairing().value(), invented, 0});
        QVERIFY(hall.runUntil([&] { return hall.entrant(2).matches().size() == 1; }));
        QVERIFY(hall.runUntil(Finished));
        QCOMPARE(fixtureIn(hall, 1).winner(), 2);
    }

    void aCorrectionAfterTheEndCallsThePlayersBack()
    {
        TournamentHall hall(7, TournamentPlan{Knockout, 3});
        hall.enter({.pace = 1s});
        hall.enter({.pace = 100ms});
        hall.enter({.pace = 3s});
        QVERIFY(hall.runUntil(Finished));
        QCOMPARE(hall.state().byRank()[0].name, "Entrant 1");
        hall.organiser().correct(1, FixtureResult::SecondWon);
        QVERIFY(hall.runUntil(Running) && hall.runUntil(Finished));
        QCOMPARE(fixtureIn(hall, 2),
                 (Fixture{.round = 1, .first = 0, .second = 2, .result = FixtureResult::FirstWon}));
    }

    void aRemovedEntrantFreesTheirOpponentAndStaysOut()
    {
        TournamentHall hall(8, TournamentPlan{Knockout, 3});
        hall.enter();
        SimulatedEntrant &removed = hall.enter(idler("Out"));
        hall.enter({.pace = 3s});
        QVERIFY(hall.runUntil([&] { return removed.isPlaying(); }));
        hall.run(5s);
        hall.organiser().remove(removed.identity().key());
        QVERIFY(hall.runUntil(Finished, 45s));
        QCOMPARE(fixtureIn(hall, 2).basis, FixtureBasis::Played);
        removed.entry()->enter();
        hall.run(1s);
        QCOMPARE(removed.refusals(), {describe(TournamentError::Removed)});
    }

    void twoWhoNeverMoveDoNotHoldUpAKnockout()
    {
        TournamentHall hall(9, TournamentPlan{Knockout, 3});
        hall.enter();
        hall.enter(idler("Ann"));
        hall.enter(idler("Bo"));
        QVERIFY(hall.runUntil(Finished));
        QCOMPARE(fixtureIn(hall, 1).basis, FixtureBasis::TieBreak);
        QCOMPARE(findingsOf(hall, {}), QStringList());
    }

    void anArenaIsJoinedAndLeftAtAnyTime()
    {
        TournamentHall hall(10, TournamentPlan{Arena, 3, 5min});
        hall.enter({.pace = 2s});
        const SimulatedEntrant &absent = hall.enter(idler("Away"));
        const SimulatedEntrant &leaver = hall.enter({.pace = 1s});
        leaver.entry()->leave();
        QVERIFY(hall.runUntil([&] { return absent.status() == EntryStatus::Left; }));
        QVERIFY(leaver.matches().empty() && absent.matches().size() == 1);
        const SimulatedEntrant &late = hall.enter({.pace = 1s});
        leaver.entry()->enter();
        QVERIFY(hall.runUntil(Finished));
        QVERIFY(!leaver.matches().empty() && !late.matches().empty() && absent.matches().size() == 1);
        QCOMPARE(findingsOf(hall, {}), QStringList());
    }

    void anArenasClockStandsStillWhilePausedOrDown()
    {
        TournamentHall hall(11, TournamentPlan{Arena, 3, 10min});
        for (const char *name : {"Ann", "Bo", "Cy"})
            hall.enter(idler(name));
        QVERIFY(hall.runUntil(Running));
        hall.run(1min);
        hall.organiser().setPaused(true);
        hall.run(1min);
        hall.organiser().setPaused(false);
        hall.run(30s);
        hall.killLobby();
        hall.run(1min);
        QCOMPARE(hall.startLobby(), "");
        hall.run(30s);
        const Millis left = hall.organiser().timeLeft();
        QVERIFY2(left > 8min - 2s && left < 8min + 7s, qPrintable(QString::number(left.count())));
    }

    void otherOptionsLoseNoUnfinishedTournament()
    {
        TournamentHall hall(12, TournamentPlan{Knockout, 8});
        hall.enter();
        for (const auto &[size, entrants] : {std::pair(9, 0), std::pair(8, 1)}) {
            hall.killLobby();
            hall.options().tournament->startsWith = size;
            QCOMPARE(hall.startLobby(), "");
            hall.organiser();
            hall.run(5s);
            QCOMPARE(std::ssize(hall.state().entrants), entrants);
            QCOMPARE(hall.entrant(0).status(), entrants > 0 ? EntryStatus::Expected : EntryStatus::Outside);
        }
    }

    void whatCannotBeStoredDoesNotHappen()
    {
        TournamentHall hall(13, TournamentPlan{Knockout});
        Database database(hall.options().databasePath);
        database.run(
            "CREATE TRIGGER full BEFORE INSERT ON tournament_events BEGIN SELECT RAISE(FAIL, 'full'); END");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot write"));
        QCOMPARE(hall.enter().refusals(), {describe(TournamentError::NotStored)});
        QVERIFY(hall.runUntil(Gathering) && hall.state().entrants.empty());
    }

    void theFrozenTournamentOpensWhole()
    {
        TournamentHall hall(14);
        storeFrozenTournament(hall);
        QCOMPARE(hall.startLobby(), "");
        QVERIFY(hall.runUntil(Finished));
        QStringList table;
        for (const ListedEntrant &entrant : hall.state().byRank())
            table.append(
                QString("%1 %2 %3").arg(entrant.name).arg(entrant.tally.points).arg(entrant.tally.games));
        QCOMPARE(table, (QStringList{"Zoë 4 2", "Bot 1 3 2", "Bo 1 2", "Ann 0 2"}));

        hall.killLobby();
        Database(hall.options().databasePath).run("DELETE FROM tournament_events WHERE number = 8");
        QVERIFY(hall.startLobby().contains("is damaged"));
    }

    void anAdvertWithTheLongestNamesFitsAQuery()
    {
        const QString longest(limits::nameLength, QChar(0x6570));
        const Advert advert{.isLobby = true,
                            .name = longest,
                            .port = 65535,
                            .players = limits::lobbyPlayers,
                            .tournament = TournamentNotice{{}, longest, Arena, Running, mostEntrants}};
        const QByteArray datagram = advert.withTitleFitted().toDatagram();
        QVERIFY(datagram.size() <= 160);
        QVERIFY(Advert::fromDatagram(datagram).value().tournament.value().title.startsWith(longest.left(10)));
    }

    void tournamentsKeepTheirPromisesUnderFaults()
    {
        const TournamentCampaign campaign = TournamentCampaign::run(0, 12);
        QCOMPARE(campaign.failures, QStringList());
        QVERIFY(campaign.entrantKills > 0 && campaign.lobbyKills > campaign.tournaments);
    }

    void aKnockoutOfSixtyFourEndsWithRightStandings()
    {
        const TournamentCampaign campaign = TournamentCampaign::runFull(1, 1);
        QCOMPARE(campaign.failures, QStringList());
        QCOMPARE(campaign.played, 63);
    }
};

QTEST_GUILESS_MAIN(TournamentTest)
#include "tournament_test.moc"
