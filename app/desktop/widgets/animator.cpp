#include "app/desktop/widgets/animator.h"

#include <QWidget>

namespace sudoduel {
namespace {

constexpr Millis frameTime = 16ms;

} // namespace

Animator::Animator(QWidget &widget, Clock &clock)
    : m_widget(widget)
    , m_clock(clock)
    , m_timer(clock.makeTimer([this] { nextFrame(); }))
{}

Period Animator::start(Millis duration)
{
    const Period period{now(), now() + duration};
    m_until = std::max(m_until, period.until);
    nextFrame();
    return period;
}

std::optional<double> Animator::progress(Period period) const
{
    const Millis time = now();
    if (!period.contains(time))
        return std::nullopt;
    return std::chrono::duration<double>(time - period.since) / (period.until - period.since);
}

void Animator::nextFrame()
{
    m_widget.update();
    if (now() < m_until)
        m_timer->startAt(now() + frameTime);
}

} // namespace sudoduel
