#include "tests/simulation/faulty_match.h"
#include "tests/simulation/handover_findings.h"
#include "tests/support/sanitized.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A rated match whose host was lost early, and which kept its promises.
struct Specimen
{
    Specimen()
    {
        for (std::uint64_t seed = 1; honest.players.empty(); ++seed) {
            plan = HandoverPlan::from(seed);
            const std::vector<Incident> &incidents = plan.faults.incidents;
            if (plan.isRated() && plan.story == HandoverPlan::Story::HostIsLost && !plan.faults.lobbyOwner
                && incidents.size() == 1 && incidents.front().at > 6s && incidents.front().at < 12s)
                honest = playFaultyMatch(seed, plan.faults);
        }
    }

    bool reveals(const QString &finding, const std::function<void(std::vector<PlayerLog> &)> &tamper) const
    {
        Aftermath aftermath = honest;
        tamper(aftermath.players);
        return findingsOf(plan, aftermath).join(u' ').contains(finding);
    }

    bool revealsInEveryList(const QString &finding,
                            const std::function<void(std::vector<Command> &)> &change) const
    {
        return reveals(finding, [&change](std::vector<PlayerLog> &players) {
            for (PlayerLog &guest : std::span(players).subspan(1))
                change(guest.results.front().commands);
        });
    }

    HandoverPlan plan;
    Aftermath honest;
};

} // namespace

class HandoverTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesOutliveTheirHosts()
    {
        const int matches = isSanitized ? 30 : 60;
        const HandoverCampaign campaign = HandoverCampaign::run(1, matches);
        QVERIFY2(campaign.failures.isEmpty(), qPrintable(campaign.failures.join(u'\n')));
        // The faults must really have bitten.
        QVERIFY2(campaign.changedHost >= matches / 2 && campaign.changedTwice > 0
                     && campaign.ratedAfterAChange > 0 && campaign.split > 0,
                 qPrintable(campaign.summary()));
    }

    void seedsThatOnceFailedPass()
    {
        // A host who was cut off kept a finish that nobody saw. A guest who was cut off with the host
        // reported the end that the two had reached. A guest was counted by two who each took over.
        for (const std::uint64_t seed : {40, 366, 10'249'839})
            QCOMPARE(HandoverCampaign::run(seed, 1).failures, QStringList());
    }

    void tamperedResultsAreNoticed()
    {
        const Specimen match;
        QCOMPARE(findingsOf(match.plan, match.honest), QStringList());
        QVERIFY(match.revealsInEveryList("was lost", [](auto &list) { list.front().madeAt -= 1ms; }));
        QVERIFY(match.revealsInEveryList("kept their seat", [](auto &list) {
            std::erase_if(list, [](const Command &command) { return isVerdict(command.action); });
        }));
        QVERIFY(match.revealsInEveryList("did not outlive",
                                         [](auto &list) { list.front().action = action::Left{}; }));
        QVERIFY(match.reveals("two results", [](auto &players) {
            players[1].results.front().commands.front().action = action::Resign{};
        }));
        QVERIFY(
            match.reveals("wrong score", [](auto &players) { players[0].score = PastMatch::Score::Won; }));
        QVERIFY(match.reveals("rated twice", [](auto &players) { players[0].ratedGames = 2; }));
    }
};

QTEST_GUILESS_MAIN(HandoverTest)
#include "handover_test.moc"
