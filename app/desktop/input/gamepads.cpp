#include "app/desktop/input/gamepads.h"

namespace sudoduel {
namespace {

constexpr Millis pollInterval = 8ms;
/// With nothing plugged in, there is only that to notice.
constexpr Millis searchInterval = 1s;
constexpr Millis repeatDelay = 350ms;
constexpr Millis repeatInterval = 90ms;

} // namespace

Gamepads::Gamepads(Clock &clock)
    : m_clock(clock)
    , m_timer(clock.makeTimer([this] { poll(); }))
{}

void Gamepads::open()
{
    m_source = openPadSource();
    if (m_source)
        poll();
}

void Gamepads::poll()
{
    const PadSource::State before = std::exchange(m_state, m_source->poll());
    m_timer->startAt(m_clock.now() + (connected() > 0 ? pollInterval : searchInterval));
    if (connected() != before.connected)
        emit connectedChanged(connected());

    for (std::size_t index = 0; index < padButtonCount; ++index) {
        const auto button = static_cast<PadButton>(index);
        if (m_state.held[index] && !before.held[index]) {
            m_repeating = button;
            m_repeatAt = m_clock.now() + repeatDelay;
            send(button, PadEvent::Kind::Pressed);
        } else if (before.held[index] && !m_state.held[index]) {
            send(button, connected() < before.connected ? PadEvent::Kind::Lost : PadEvent::Kind::Released);
        }
    }
    if (m_repeating && !m_state.held[indexOf(*m_repeating)])
        m_repeating.reset();
    if (m_repeating && m_clock.now() >= m_repeatAt) {
        m_repeatAt = m_clock.now() + repeatInterval;
        send(*m_repeating, PadEvent::Kind::Repeated);
    }
}

void Gamepads::send(PadButton button, PadEvent::Kind kind)
{
    QPoint sum;
    for (std::size_t index = 0; index < padButtonCount; ++index)
        sum += m_state.held[index] ? directionOf(static_cast<PadButton>(index)) : QPoint();
    emit happened({button, kind, {std::clamp(sum.x(), -1, 1), std::clamp(sum.y(), -1, 1)}});
}

} // namespace sudoduel
