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

Period Animator::start(Millis duration)
{
    const Period period{now(), now() + duration};
    m_ends.insert(period.until);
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
    m_widget.update();
    m_ends.erase(m_ends.begin(), m_ends.upper_bound(now()));
    if (!m_ends.empty())
        m_timer->startAt(look().reducedMotion ? *m_ends.begin() : now() + frameTime);
}

} // namespace sudoduel
