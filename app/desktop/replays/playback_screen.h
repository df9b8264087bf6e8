#pragma once

#include "app/desktop/match/split_screen.h"
#include "core/match/match.h"
#include "net/time/clock.h"

class QSlider;

namespace sudoduel {

class Text;

/// A finished match played back, with nothing hidden on any board.
class PlaybackScreen : public SplitScreen
{
    Q_OBJECT

public:
    /// The board of `own` is on the left.
    PlaybackScreen(Clock &clock, const Replay &replay, SeatIndex own = 0);

private:
    /// Going forwards a little, what happened on the way is animated.
    void seek(Millis time);
    void setPlaying(bool playing);
    void advance();

    Clock &m_clock;
    Replay m_replay;
    SeatIndex m_own;
    Millis m_end;
    Match m_match;
    std::size_t m_applied = 0;
    Millis m_now{};
    Text *m_time;
    QSlider *m_slider;
    Button *m_play;
    bool m_playing = false;
    int m_speed = 1;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
