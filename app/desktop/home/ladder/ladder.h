#pragma once

#include "app/files/player_progress.h"

namespace sudoduel {

/// How far the player has climbed. Stages are positions in rivals().
class Ladder
{
public:
    explicit Ladder(const PlayerProgress &progress);

    int size() const { return static_cast<int>(m_records.size()); }
    PlayerProgress::Record recordAt(int stage) const { return m_records[stage]; }
    bool isBeaten(int stage) const { return m_records[stage].won > 0; }
    /// Beating a rival opens the next. The player's pace opens all who are slower, and all below them.
    bool isOpen(int stage) const { return stage <= m_highestOpen; }
    int highestOpen() const { return m_highestOpen; }
    /// The one after the highest that was beaten, unless a higher one was tried last.
    int next() const { return m_next; }

private:
    std::vector<PlayerProgress::Record> m_records;
    int m_highestOpen = 0;
    int m_next = 0;
};

} // namespace sudoduel
