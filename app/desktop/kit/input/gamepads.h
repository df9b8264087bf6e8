#pragma once

#include "app/desktop/kit/input/pad_source.h"
#include "net/time/clock.h"

#include <QObject>

namespace sudoduel {

/// Turns the state of each game controller into presses, repeats and releases.
class Gamepads : public QObject
{
    Q_OBJECT

public:
    explicit Gamepads(Clock &clock);

    /// Touches no device before this.
    void open();
    /// Whether controllers can work at all.
    bool isOpen() const { return m_source != nullptr; }
    int connected() const { return static_cast<int>(m_pads.size()); }

signals:
    void happened(const sudoduel::PadEvent &event);
    void connectedChanged(int count);

private:
    struct Pad
    {
        int id = 0;
        PadButtons held;
        /// The button pressed last, while it is held.
        std::optional<PadButton> repeating;
        Millis repeatAt{};
    };

    void poll();
    /// Brings the controller at that position up to date, and adds what that means to `events`.
    void update(int position, PadButtons held, PadEvent::Kind release, std::vector<PadEvent> &events);

    Clock &m_clock;
    std::unique_ptr<PadSource> m_source;
    std::vector<Pad> m_pads;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
