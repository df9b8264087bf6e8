#include "net/lobby/server/store.h"
#include "tests/support/test_lobby.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Ann is red and Bo is blue in a paired match.
struct RatedMatch
{
    /// Submits, and gives the lobby's first answer.
    static Settlement submit(LobbyGuest &sender, const Report &report)
    {
        sender.inbox.clear();
        sender.client.submit(report);
        return sender.next<to_player::Receipt>().settlement;
    }

    QStringList leaderboard()
    {
        const auto visitor = lobby.signIn("Visitor");
        visitor->client.send(to_lobby::AskLeaderboard{});
        QStringList rows;
        for (const Standing &row : visitor->next<to_player::Leaderboard>().rows)
            rows.append(QString("%1 %2 %3").arg(row.name).arg(row.rating).arg(row.games));
        return rows;
    }

    /// With no link kept open, the clock can jump.
    void leaveFor(Millis time)
    {
        ann->client.leave();
        bo->client.leave();
        QVERIFY(lobby.eventually([this] { return lobby.server->playerCount() == 0; }));
        lobby.clock.advance(time);
    }

    /// `leaver` left after `at`, and had signed only the empty list.
    Report leftReport(const LobbyGuest &leaver, Millis at = 10s) const
    {
        const SeatIndex seat = *pairing.seatOf(leaver.identity().key());
        return {pairing,
                {exampleSetup(), {{at, at, seat, action::Left{}}}},
                1 - seat,
                {Attestation::of(SignedList({exampleSetup(), {}}), seat, 0ms, false, pairing.id,
                                 leaver.identity())}};
    }

    Settlement verdictOn(const std::map<SeatIndex, Report> &reports) const
    {
        return checkReports(pairing, reports).settlement;
    }

    TestLobby lobby;
    std::unique_ptr<LobbyGuest> ann = lobby.signIn("Ann");
    std::unique_ptr<LobbyGuest> bo = lobby.signIn("Bo");
    SignedPairing pairing = pairingFor(*ann, *bo);
    Report annsTruth = signedReport(pairing, solvedBy(red), bo->identity());
    Report bosTruth = signedReport(pairing, solvedBy(red), ann->identity());
};

/// A paired 2v2 of seats 0 and 2 against 1 and 3, whose players have these ratings.
struct TeamMatch
{
    static constexpr std::array<Rating, 4> ratings{{{1400, 80}, {1450, 60}, {1700, 120}, {1850, 200}}};

    TeamMatch()
    {
        Database database(folder.filePath("lobby.sqlite"));
        for (SeatIndex seat = 0; seat < std::ssize(players); ++seat) {
            pairing.seats.push_back({players[seat].key(), "Player", seat % 2});
            setup.seats.push_back({"Player", seat % 2});
            database.run("INSERT INTO players (key, name, bot, rating, deviation, volatility)"
                         " VALUES (?, 'Player', 0, ?, ?, 0.06)",
                         {players[seat].key().toByteArray(), ratings[seat].value, ratings[seat].deviation});
        }
    }

    /// These seats report a list of those commands, all made at once. Everyone has signed its start.
    Settlement settle(const std::vector<SeatIndex> &senders,
                      const std::vector<std::pair<SeatIndex, Action>> &moves)
    {
        Report report{pairing, {setup, {}}, {}, {}};
        for (SeatIndex seat = 0; seat < std::ssize(players); ++seat)
            report.attestations.push_back(
                Attestation::of(SignedList(report.replay), seat, 0ms, false, pairing.id, players[seat]));
        for (const auto &[seat, action] : moves)
            report.replay.commands.push_back({35s, 35s, seat, action});
        report.winner = Match::after(report.replay).finalOutcome().winner;
        const bool stored = store->transact([&] {
            for (const SeatIndex sender : senders)
                store->addReport(sender, report);
            store->settle(pairing, checkReports(pairing, store->reportsOf(pairing.id)));
        });
        return stored ? store->settlementOf(pairing.id).value() : Settlement::Pending;
    }

    int ratingOf(SeatIndex seat) const { return store->standingOf(players[seat].key()).rating; }

    /// After one game against the mean of the other side, as it was before the match.
    static int ratingAfter(SeatIndex seat, double score)
    {
        const Rating mean = seat % 2 == 0 ? Rating{1650, 130} : Rating{1550, 100};
        return qRound(afterPeriod(ratings[seat], std::array{RatedGame{mean, score}}).value);
    }

    QTemporaryDir folder;
    std::unique_ptr<Store> store = Store::open(folder.filePath("lobby.sqlite")).value();
    std::array<Identity, 4> players;
    SignedPairing pairing{randomBytes<MatchId>(), Mode::TwoVsTwo, {}, {}};
    Setup setup{Mode::TwoVsTwo, {gridOf(exampleLine)}, 7, defaultTimeLimit, {}};
};

const QStringList annWon{"Ann 1662 1", "Bo 1338 1"};

} // namespace

class ResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void repeatedReportsRateOnce()
    {
        RatedMatch match;
        QCOMPARE(match.submit(*match.ann, match.annsTruth), Settlement::Pending);
        QCOMPARE(match.submit(*match.ann, match.annsTruth), Settlement::Pending);
        QCOMPARE(match.submit(*match.bo, match.bosTruth), Settlement::Rated);
        QCOMPARE(match.submit(*match.bo, match.bosTruth), Settlement::Rated);
        QCOMPARE(match.submit(*match.bo, match.leftReport(*match.ann)), Settlement::Rated);
        QCOMPARE(match.leaderboard(), annWon);
    }

    void reportAgainstItsSendersOwnSignatureIsDropped()
    {
        RatedMatch match;
        match.submit(*match.bo, match.leftReport(*match.ann));
        QCOMPARE(match.submit(*match.ann, match.annsTruth), Settlement::Rated);
        QCOMPARE(match.leaderboard(), annWon);
    }

    void loneFalseReportChangesNoRating()
    {
        RatedMatch match;
        Report forged = match.bosTruth;
        forged.replay = solvedBy(blue);
        forged.winner = blue;
        match.submit(*match.bo, forged);
        match.leaveFor(2 * limits::loneReportWait);
        QCOMPARE(match.leaderboard(), QStringList());
    }

    void reportsThatTheirListsDoNotSupportAreDropped()
    {
        const RatedMatch match;
        const auto changed = [&](const std::function<void(Report &)> &change) {
            Report report = match.annsTruth;
            change(report);
            return match.verdictOn({{red, report}});
        };
        QCOMPARE(changed([](Report &) {}), Settlement::Rated);
        QCOMPARE(changed([](Report &report) { report.winner.reset(); }), Settlement::Unrated);
        QCOMPARE(changed([](Report &report) { report.attestations.clear(); }), Settlement::Unrated);
        QCOMPARE(changed([](Report &report) { report.attestations[0].signature = {}; }), Settlement::Unrated);
        QCOMPARE(changed([](Report &report) { report.replay.commands[3].seat = 9; }), Settlement::Unrated);
        QCOMPARE(changed([](Report &report) { report.replay.setup.seats[red].bot = true; }),
                 Settlement::Unrated);
        QCOMPARE(match.verdictOn({{red, match.leftReport(*match.bo, 35s)}}), Settlement::Rated);
        QCOMPARE(match.verdictOn({{red, match.leftReport(*match.bo, 200s)}}), Settlement::Unrated);
    }

    void loneReportWaitsAMinute()
    {
        RatedMatch match;
        match.submit(*match.ann, match.leftReport(*match.bo));
        match.leaveFor(limits::loneReportWait - 1ms);
        QCOMPARE(match.leaderboard(), QStringList());
        match.lobby.clock.advance(1s);
        QCOMPARE(match.leaderboard(), annWon);
    }

    void earlyReportWaitsForAnOpponentWhoIsStillPlaying()
    {
        RatedMatch match;
        match.submit(*match.bo, match.leftReport(*match.ann));
        for (int ping = 0; ping < 8; ++ping) {
            match.lobby.clock.advance(limits::lobbyPingInterval);
            match.ann->next<to_player::Pong>();
        }
        QCOMPARE(match.submit(*match.ann, match.annsTruth), Settlement::Rated);
        QCOMPARE(match.leaderboard(), annWon);
    }

    void conflictIsUnratedAndCountedOnBothSides()
    {
        RatedMatch match;
        match.submit(*match.ann, match.leftReport(*match.bo));
        QCOMPARE(match.submit(*match.bo, match.leftReport(*match.ann)), Settlement::Conflict);
        QCOMPARE(match.bo->client.standing().conflicts, 1);
        QTRY_COMPARE(match.ann->client.standing().conflicts, 1);
        QCOMPARE(match.leaderboard(), QStringList());
    }

    void tooFastGainsNothingButCanLose()
    {
        RatedMatch match;
        QCOMPARE(
            match.verdictOn({{red, signedReport(match.pairing, solvedBy(red, 100ms), match.bo->identity())}}),
            Settlement::Unrated);

        Replay replay = solvedBy(blue, 100ms);
        replay.commands.back().action = action::Resign{};
        match.submit(*match.ann, signedReport(match.pairing, replay, match.bo->identity()));
        match.submit(*match.bo, signedReport(match.pairing, replay, match.ann->identity()));
        QCOMPARE(match.leaderboard(), annWon);
    }

    void teamsAreRatedAgainstTheOtherSidesMean()
    {
        TeamMatch match;
        QCOMPARE(match.settle({0, 1, 2, 3}, {{1, action::Resign{}}}), Settlement::Rated);
        for (SeatIndex seat = 0; seat < 4; ++seat)
            QCOMPARE(match.ratingOf(seat), TeamMatch::ratingAfter(seat, seat % 2 == 0 ? 1 : 0));
    }

    void aVacatedSeatLosesThoughItsTeamWins()
    {
        TeamMatch match;
        QCOMPARE(match.settle({0, 1, 2, 3}, {{2, action::Takeover{}}, {1, action::Resign{}}}),
                 Settlement::Rated);
        QCOMPARE(match.ratingOf(0), TeamMatch::ratingAfter(0, 1));
        QCOMPARE(match.ratingOf(2), TeamMatch::ratingAfter(2, 0));
    }

    void aTeamMatchThatLostItsHostIsUnrated()
    {
        QCOMPARE(TeamMatch().settle({1, 2, 3}, {{0, action::Left{}}}), Settlement::Unrated);
        // As the host sees it, if it does not know that it was the one who was cut off.
        const action::Takeover takeover;
        QCOMPARE(
            TeamMatch().settle({0}, {{1, takeover}, {2, takeover}, {3, takeover}, {1, action::Resign{}}}),
            Settlement::Unrated);
    }

    void borrowedNameTakesNoRating()
    {
        RatedMatch match;
        match.submit(*match.ann, match.annsTruth);
        match.submit(*match.bo, match.bosTruth);
        const auto borrower = match.lobby.signIn("Ann");
        QCOMPARE(borrower->client.standing().rating, 1500);
        borrower->client.send(to_lobby::Submit{match.annsTruth});
        QTRY_COMPARE(borrower->failure, (Closure{Fault::Malformed, true}));
        QCOMPARE(match.leaderboard(), annWon);

        const QString odd = "'); DROP TABLE players--";
        const auto renamed = match.lobby.signIn(odd, match.ann->identity());
        QCOMPARE(match.leaderboard().first(), odd + " 1662 1");
    }

    void madeUpMatchIsRefused()
    {
        RatedMatch match;
        SignedPairing madeUp = match.pairing;
        madeUp.id = randomBytes<MatchId>();
        match.ann->client.send(to_lobby::Submit{signedReport(madeUp, solvedBy(red), match.bo->identity())});
        QTRY_COMPARE(match.ann->failure, (Closure{Fault::Malformed, true}));
    }

    void reportsMadeWhileTheLobbyIsDownArriveLater()
    {
        RatedMatch match;
        match.submit(*match.ann, match.annsTruth);
        match.lobby.server.reset();
        QTRY_VERIFY(!match.bo->client.isSignedIn());
        match.bo->client.submit(match.bosTruth);
        match.lobby.start();
        QVERIFY(match.lobby.eventually([&] { return !match.bo->client.hasUndeliveredReports(); }, 10ms));
        QCOMPARE(match.leaderboard(), annWon);
    }
};

QTEST_GUILESS_MAIN(ResultsTest)
#include "results_test.moc"
