#include "app/desktop/kit/input/gamepads.h"

namespace sudoduel {
namespace {

constexpr Millis pollInterval = 8ms;
/// With nothing plugged in, there is only that to notice.
constexpr Millis searchInterval = 1s;
constexpr Millis repeatDelay = 350ms;
constexpr Millis repeatInterval = 90ms;

QPoint pointingOf(PadButtons held)
{
    QPoint sum;
    for (std::size_t index = 0; index < padButtonCount; ++index)
        sum += held[index] ? directionOf(static_cast<PadButton>(index)) : QPoint();
    return {std::clamp(sum.x(), -1, 1), std::clamp(sum.y(), -1, 1)};
}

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
    const std::vector<PadSource::State> states = m_source->poll();
    const int before = connected();
    const auto isGone = [&states](const Pad &pad) {
        return std::ranges::count(states, pad.id, &PadSource::State::id) == 0;
    };
    std::vector<PadEvent> events;
    for (int position = 0; position < before; ++position) {
        if (isGone(m_pads[position]))
            update(position, {}, PadEvent::Kind::Lost, events);
    }
    // Those that stay keep their order, and new ones follow them.
    std::erase_if(m_pads, isGone);
    m_pads.resize(states.size());
    for (int position = 0; position < connected(); ++position) {
        m_pads[position].id = states[position].id;
        update(position, states[position].held, PadEvent::Kind::Released, events);
    }
    m_timer->startAt(m_clock.now() + (connected() > 0 ? pollInterval : searchInterval));

    // Last, because a press may open a dialog whose event loop polls again.
    if (connected() != before)
        emit connectedChanged(connected());
    for (const PadEvent &event : events)
        emit happened(event);
}

void Gamepads::update(int position, PadButtons held, PadEvent::Kind release, std::vector<PadEvent> &events)
{
    Pad &pad = m_pads[position];
    const PadButtons before = std::exchange(pad.held, held);
    const auto add = [&](PadButton button, PadEvent::Kind kind) {
        events.push_back({button, kind, pointingOf(held), position, connected()});
    };
    for (std::size_t index = 0; index < padButtonCount; ++index) {
        const auto button = static_cast<PadButton>(index);
        if (held[index] && !before[index]) {
            pad.repeating = button;
            pad.repeatAt = m_clock.now() + repeatDelay;
            add(button, PadEvent::Kind::Pressed);
        } else if (before[index] && !held[index]) {
            add(button, release);
        }
    }
    if (pad.repeating && !held[indexOf(*pad.repeating)])
        pad.repeating.reset();
    if (pad.repeating && m_clock.now() >= pad.repeatAt) {
        pad.repeatAt = m_clock.now() + repeatInterval;
        add(*pad.repeating, PadEvent::Kind::Repeated);
    }
}

} // namespace sudoduel
