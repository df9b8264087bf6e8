#include "app/desktop/kit/widgets/animator.h"

#include "app/desktop/kit/look/theme.h"

#include <QWidget>

namespace sudoduel {
namespace {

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
    m_moving.emplace(period.until, std::move(area));
    nextFrame();
    return period;
}

Period Animator::hold(Millis duration, Area area)
{
    const Period period{now(), now() + duration};
    m_widget.update(area());
    m_held.emplace(period.until, std::move(area));
    scheduleFrame();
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
    QRect changed;
    for (const auto &[end, area] : m_moving)
        changed |= area ? area() : m_widget.rect();
    m_moving.erase(m_moving.begin(), m_moving.upper_bound(now()));
    for (; !m_held.empty() && m_held.begin()->first <= now(); m_held.erase(m_held.begin()))
        changed |= m_held.begin()->second();
    m_widget.update(changed);
    scheduleFrame();
}

void Animator::scheduleFrame()
{
    Millis next = m_held.empty() ? Millis::max() : m_held.begin()->first;
    if (!m_moving.empty())
        next = std::min(next, look().reducedMotion ? m_moving.begin()->first : frameAfter(now()));
    if (next != Millis::max())
        m_timer->startAt(next);
}

} // namespace sudoduel
