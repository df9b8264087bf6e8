#include "app/desktop/widgets/animator.h"

#include "app/desktop/look/theme.h"

#include <QWidget>

namespace sudoduel {
namespace {

constexpr Millis frameTime = 16ms;
/// After things have arrived and stopped shaking, and before they fade.
constexpr double stillFrame = 0.6;

} // namespace

Animator::Animator(QWidget &widget, Clock &clock)
    : m_widget(widget)
    , m_clock(clock)
    , m_timer(clock.makeTimer([this] { nextFrame(); }))
{}

Period Animator::start(Millis duration, Area area)
{
    const Period period{now(), now() + duration};
    m_running.emplace(period.until, std::move(area));
    nextFrame();
    return period;
}

Period Animator::startFlourish(Millis duration)
{
    return start(look().reducedMotion ? 0ms : duration);
}

std::optional<double> Animator::progress(Period period) const
{
    const Millis time = now();
    if (!period.contains(time))
        return std::nullopt;
    if (look().reducedMotion)
        return stillFrame;
    return std::chrono::duration<double>(time - period.since) / (period.until - period.since);
}

void Animator::nextFrame()
{
    // One rectangle, because Qt copies pictures quickly only through a plain clip.
    QRect moving;
    for (const auto &[end, area] : m_running)
        moving |= area ? area() : m_widget.rect();
    m_widget.update(moving);
    m_running.erase(m_running.begin(), m_running.upper_bound(now()));
    // On the clock's own beat, so that boards that move together are painted together, and a late frame
    // delays no other.
    const Millis nextBeat = now() - now() % frameTime + frameTime;
    if (!m_running.empty())
        m_timer->startAt(look().reducedMotion ? m_running.begin()->first : nextBeat);
}

} // namespace sudoduel
