#include "app/desktop/kit/input/input_watch.h"

#include <QCoreApplication>

namespace sudoduel {
namespace {

constexpr Millis pressingGap = 600ms;

} // namespace

InputWatch::InputWatch(Clock &clock)
    : m_clock(clock)
    , m_touchedAt(clock.now())
    , m_timer(clock.makeTimer([this] { check(); }))
{
    qApp->installEventFilter(this);
    check();
}

void InputWatch::notePress()
{
    m_pressedAt = m_clock.now();
    noteTouch();
}

bool InputWatch::isPressing() const
{
    return m_pressedAt && m_clock.now() - *m_pressedAt < pressingGap;
}

bool InputWatch::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress)
        notePress();
    else if (event->type() == QEvent::MouseMove)
        noteTouch();
    return false;
}

void InputWatch::noteTouch()
{
    m_touchedAt = m_clock.now();
    if (m_isAway)
        check();
}

void InputWatch::check()
{
    const bool isAway = m_clock.now() - m_touchedAt >= awayAfter;
    if (!isAway)
        m_timer->startAt(m_touchedAt + awayAfter);
    if (std::exchange(m_isAway, isAway) != isAway)
        emit awayChanged();
}

} // namespace sudoduel
