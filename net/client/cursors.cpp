#include "net/client/cursors.h"

#include "net/wire/limits.h"

namespace sudoduel {

Cursors::Cursors(Clock &clock, std::function<void(Cell)> send)
    : m_clock(clock)
    , m_timer(clock.makeTimer([this, send = std::move(send)] {
        m_sentAt = m_clock.now();
        send(m_own);
    }))
{}

void Cursors::moveOwn(Cell cell)
{
    m_own = cell;
    m_timer->startAt(std::max(m_sentAt + limits::cursorInterval, m_clock.now()));
}

void Cursors::reset()
{
    m_others.clear();
    m_timer->stop();
}

SeatView Cursors::addedTo(SeatView view) const
{
    for (const auto &[seat, cell] : m_others)
        view.players[seat].cursor = cell;
    return view;
}

} // namespace sudoduel
