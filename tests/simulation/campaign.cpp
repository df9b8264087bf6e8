// Plays many simulated matches under faults, and names each that breaks a promise.
// Usage: simulation_campaign FIRST-SEED COUNT

#include "tests/simulation/faulty_match.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace sudoduel;
using namespace sudoduel::test;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int count = arguments.value(2).toInt();
    if (count < 1) {
        qWarning("Usage: simulation_campaign FIRST-SEED COUNT");
        return 2;
    }
    const Campaign campaign = Campaign::run(arguments[1].toULongLong(), count);
    QTextStream out(stdout);
    for (const QString &failure : campaign.failures)
        out << failure << '\n';
    out << count << " matches, " << campaign.failures.size() << " failed; " << campaign.rejoins
        << " rejoins, " << campaign.rated << " rated, " << campaign.partedForGood << " parted for good";
    for (const auto &[reason, matches] : campaign.endings)
        out << "; " << idOf(reason).data() << ' ' << matches;
    out << '\n';
    return campaign.failures.isEmpty() ? 0 : 1;
}
