#pragma once

#include "core/match/match_state.h"
#include "net/time/clock.h"

#include <QRect>

#include <map>

class QWidget;

namespace sudoduel {

/// Repaints a widget every frame while something on it moves, and not at all otherwise.
class Animator
{
public:
    Animator(QWidget &widget, Clock &clock);

    /// Asked anew for each frame, since the widget may be resized meanwhile.
    using Area = std::function<QRect()>;

    /// Keeps frames coming for `duration`, of that area or else of all, and gives that period on the clock.
    Period start(Millis duration, Area area = {});
    /// Repaints the area now and when `duration` has passed, and not in between.
    Period hold(Millis duration, Area area);
    /// For what is only decoration: with reduced motion, it is over at once.
    Period startFlourish(Millis duration);
    /// From 0 to 1; nothing outside the period. With reduced motion it is one still frame.
    std::optional<double> progress(Period period) const;
    Millis now() const { return m_clock.now(); }

private:
    void scheduleFrame();
    void nextFrame();

    QWidget &m_widget;
    Clock &m_clock;
    std::unique_ptr<Timer> m_timer;
    /// By the ends of the periods that are running.
    std::multimap<Millis, Area> m_moving;
    std::multimap<Millis, Area> m_held;
};

/// On the clock's own beat, so that things that move together are painted together.
constexpr Millis frameAfter(Millis now)
{
    constexpr Millis beat = 16ms;
    return now - now % beat + beat;
}

/// Fast at first, then settling.
constexpr double easedOut(double progress)
{
    return 1 - (1 - progress) * (1 - progress) * (1 - progress);
}

/// Full strength, then fading over the last `tail` of the way.
constexpr double fadingOut(double progress, double tail = 0.35)
{
    return progress < 1 - tail ? 1 : (1 - progress) / tail;
}

} // namespace sudoduel
