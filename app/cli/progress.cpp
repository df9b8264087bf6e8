#include "app/cli/progress.h"

#include "app/cli/subcommands.h"
#include "core/vocabulary.h"

namespace sudoduel::cli {

Progress::Progress(qint64 total)
    : m_total(total)
{
    m_sinceReport.start();
}

void Progress::advance()
{
    ++m_done;
    if (isDue())
        printNote(Text::tr("%1 of %2 puzzles").arg(m_done).arg(m_total));
}

std::function<void(double)> Progress::withinPuzzle()
{
    return [this](double share) {
        if (isDue())
            printNote(
                Text::tr("Puzzle %1 of %2: %3 %").arg(m_done + 1).arg(m_total).arg(qRound(100 * share)));
    };
}

bool Progress::isDue()
{
    if (!m_sinceReport.hasExpired(Millis(2s).count()))
        return false;
    m_sinceReport.restart();
    std::fflush(stdout);
    return true;
}

} // namespace sudoduel::cli
