#pragma once

#include "app/desktop/input/pad_source.h"
#include "net/time/clock.h"

#include <QObject>

namespace sudoduel {

/// Turns the state of the game controllers into presses, repeats and releases.
class Gamepads : public QObject
{
    Q_OBJECT

public:
    explicit Gamepads(Clock &clock);

    /// Touches no device before this.
    void open();
    /// Whether controllers can work at all.
    bool isOpen() const { return m_source != nullptr; }
    int connected() const { return m_state.connected; }

signals:
    void happened(const sudoduel::PadEvent &event);
    void connectedChanged(int count);

private:
    void poll();
    void send(PadButton button, PadEvent::Kind kind);

    Clock &m_clock;
    std::unique_ptr<PadSource> m_source;
    PadSource::State m_state;
    std::unique_ptr<Timer> m_timer;
    /// The button pressed last, while it is held.
    std::optional<PadButton> m_repeating;
    Millis m_repeatAt{};
};

} // namespace sudoduel
