#include "net/lobby/server/judge.h"
#include "tests/support/test_lobby.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Ann is red and Bo is blue in a chartered match.
struct RatedMatch
{
    /// Submits, and gives the lobby's first answer.
    static Verdict submit(LobbyGuest &sender, const Report &report)
    {
        sender.inbox.clear();
        sender.client.submit(report);
        return sender.next<to_player::Receipt>().verdict;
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
        const SeatIndex seat = *charter.seatOf(leaver.identity().key());
        return {charter,
                {exampleSetup(), {{at, at, seat, action::Left{}}}},
                1 - seat,
                {Attestation::of({exampleSetup(), {}}, seat, 0ms, false, charter.id, leaver.identity())}};
    }

    Verdict verdictOn(const std::map<SeatIndex, Report> &reports) const
    {
        return judge(charter, reports).verdict;
    }

    TestLobby lobby;
    std::unique_ptr<LobbyGuest> ann = lobby.signIn("Ann");
    std::unique_ptr<LobbyGuest> bo = lobby.signIn("Bo");
    Charter charter = charterFor(*ann, *bo);
    Report annsTruth = signedReport(charter, solvedBy(red), bo->identity());
    Report bosTruth = signedReport(charter, solvedBy(red), ann->identity());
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
        QCOMPARE(match.submit(*match.ann, match.annsTruth), Verdict::Pending);
        QCOMPARE(match.submit(*match.ann, match.annsTruth), Verdict::Pending);
        QCOMPARE(match.submit(*match.bo, match.bosTruth), Verdict::Rated);
        QCOMPARE(match.submit(*match.bo, match.bosTruth), Verdict::Rated);
        QCOMPARE(match.submit(*match.bo, match.leftReport(*match.ann)), Verdict::Rated);
        QCOMPARE(match.leaderboard(), annWon);
    }

    void reportAgainstItsSendersOwnSignatureIsDropped()
    {
        RatedMatch match;
        match.submit(*match.bo, match.leftReport(*match.ann));
        QCOMPARE(match.submit(*match.ann, match.annsTruth), Verdict::Rated);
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
        QCOMPARE(changed([](Report &) {}), Verdict::Rated);
        QCOMPARE(changed([](Report &report) { report.winner.reset(); }), Verdict::Unrated);
        QCOMPARE(changed([](Report &report) { report.attestations.clear(); }), Verdict::Unrated);
        QCOMPARE(changed([](Report &report) { report.attestations[0].signature = {}; }), Verdict::Unrated);
        QCOMPARE(changed([](Report &report) { report.replay.commands[3].seat = 9; }), Verdict::Unrated);
        QCOMPARE(changed([](Report &report) { report.replay.setup.seats[red].bot = true; }),
                 Verdict::Unrated);
        QCOMPARE(match.verdictOn({{red, match.leftReport(*match.bo, 35s)}}), Verdict::Rated);
        QCOMPARE(match.verdictOn({{red, match.leftReport(*match.bo, 200s)}}), Verdict::Unrated);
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
        QCOMPARE(match.submit(*match.ann, match.annsTruth), Verdict::Rated);
        QCOMPARE(match.leaderboard(), annWon);
    }

    void conflictIsUnratedAndCountedOnBothSides()
    {
        RatedMatch match;
        match.submit(*match.ann, match.leftReport(*match.bo));
        QCOMPARE(match.submit(*match.bo, match.leftReport(*match.ann)), Verdict::Conflict);
        QCOMPARE(match.bo->client.standing().conflicts, 1);
        QTRY_COMPARE(match.ann->client.standing().conflicts, 1);
        QCOMPARE(match.leaderboard(), QStringList());
    }

    void tooFastGainsNothingButCanLose()
    {
        RatedMatch match;
        QCOMPARE(
            match.verdictOn({{red, signedReport(match.charter, solvedBy(red, 100ms), match.bo->identity())}}),
            Verdict::Unrated);

        Replay replay = solvedBy(blue, 100ms);
        replay.commands.back().action = action::Resign{};
        match.submit(*match.ann, signedReport(match.charter, replay, match.bo->identity()));
        match.submit(*match.bo, signedReport(match.charter, replay, match.ann->identity()));
        QCOMPARE(match.leaderboard(), annWon);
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
        Charter madeUp = match.charter;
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
