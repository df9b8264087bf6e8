#pragma once

#include "app/desktop/match/feedback/match_sounds.h"

class QWidget;

namespace sudoduel {

/// A match in sound and speech for someone who watches it, live or as a replay. The side of the view's own
/// seat sounds as a player's own does. Only the race, abilities and the result are spoken.
class Commentary
{
public:
    Commentary(Speaker &speaker, QWidget &screen);

    void setView(const SeatView &view);
    /// Follows the view that the events led to.
    void hear(Events events);
    /// Call it before a view that does not follow on from the last, so that the difference is not told.
    void forget();

private:
    void tellOutcome(const SeatView &view);

    Speaker &m_speaker;
    QWidget &m_screen;
    /// Both are absent until there is a view to follow on from.
    std::optional<SeatView> m_view;
    std::optional<MatchSounds> m_sounds;
    RaceTracker m_race;
};

} // namespace sudoduel
