#include "app/desktop/home/ladder/ladder.h"

#include "app/desktop/home/ladder/rivals.h"

namespace sudoduel {

Ladder::Ladder(const PlayerProgress &progress)
{
    const int top = static_cast<int>(rivals().size()) - 1;
    // An assumed pace opens nothing.
    const Pace pace = progress.paces().empty() ? slowestPace : progress.pace();
    for (int stage = 0; stage <= top; ++stage) {
        const Rival &rival = rivals()[stage];
        m_records.push_back(progress.recordAgainst(rival.id));
        if (isBeaten(stage))
            m_next = std::min(stage + 1, top);
        else if (progress.lastRival() == rival.id)
            m_next = stage;
        // One who has been played stays open, even if the pace falls back.
        if (rival.pace >= pace || m_records.back() != PlayerProgress::Record())
            m_highestOpen = stage;
    }
    m_highestOpen = std::max(m_highestOpen, m_next);
}

} // namespace sudoduel
