// Plays many simulated matches under faults, and names each that breaks a promise.
// Usage: reports_campaign FIRST-SEED COUNT [MODE] [classic|standard]
//        reports_campaign FIRST-SEED COUNT challenges|tournaments|full-tournaments|handover

#include "tests/simulation/faulty_challenges.h"
#include "tests/simulation/faulty_match.h"
#include "tests/simulation/faulty_tournament.h"
#include "tests/simulation/handover_findings.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

int report(const auto &campaign)
{
    QTextStream(stdout) << (campaign.failures + QStringList{campaign.summary()}).join('\n') << '\n';
    return campaign.failures.isEmpty() ? 0 : 1;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const bool isStandard = arguments.last() == "standard";
    if (isStandard || arguments.last() == "classic")
        arguments.removeLast();
    const int count = arguments.value(2).toInt();
    if (count > 0 && arguments.value(3) == "challenges")
        return report(ChallengeCampaign::run(arguments[1].toULongLong(), count));
    if (count > 0 && arguments.value(3) == "tournaments")
        return report(TournamentCampaign::run(arguments[1].toULongLong(), count));
    if (count > 0 && arguments.value(3) == "full-tournaments")
        return report(TournamentCampaign::runFull(arguments[1].toULongLong(), count));
    if (count > 0 && arguments.value(3) == "handover")
        return report(HandoverCampaign::run(arguments[1].toULongLong(), count));
    const std::optional<Mode> only = modeFromId(arguments.value(3).toStdString());
    if (count < 1 || (arguments.size() > 3 && !only)
        || (isStandard && only && !RoomSettings{*only}.allowsStandard() && !ruleOf(*only).hasPlaces)) {
        qWarning("Usage: reports_campaign FIRST-SEED COUNT [MODE] [classic|standard]");
        return 2;
    }
    const Campaign campaign = Campaign::run(arguments[1].toULongLong(), count, only,
                                            isStandard ? RulesetId::Standard1 : RulesetId::Classic);
    QTextStream out(stdout);
    for (const QString &failure : campaign.failures)
        out << failure << '\n';
    for (const auto &[mode, tally] : campaign.tallies) {
        out << idOf(mode).data() << ": " << tally.matches << " matches, " << tally.rejoins << " rejoins, "
            << tally.rated << " rated, " << tally.partedForGood << " parted for good, " << tally.takeovers
            << " takeovers, " << tally.standInMoves << " moves by stand-ins, " << tally.timeOuts
            << " time-outs, " << tally.sharedMachines << " shared machines, " << tally.sleeps << " sleeps";
        if (isStandard)
            out << ", " << tally.evened << " evened, " << tally.series << " series, " << tally.seriesWon
                << " series won";
        for (const auto &[reason, matches] : tally.endings)
            out << "; " << idOf(reason).data() << ' ' << matches;
        out << '\n';
    }
    out << count << " matches, " << campaign.failures.size() << " failed\n";
    return campaign.failures.isEmpty() ? 0 : 1;
}
