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
    if (!m_sinceReport.hasExpired(Millis(2s).count()))
        return;
    m_sinceReport.restart();
    std::fflush(stdout);
    printNote(Text::tr("%1 of %2 puzzles").arg(m_done).arg(m_total));
}

} // namespace sudoduel::cli
