#include "net/host/quorum.h"

#include "net/wire/limits.h"

namespace sudoduel {

Quorum::Quorum(std::span<const GuestContact> contacts)
    : m_lostAt{{0, std::nullopt}}
{
    for (const GuestContact &contact : contacts)
        m_lostAt[contact.seat].reset();
}

void Quorum::noteLoss(SeatIndex seat, Millis time)
{
    if (m_lostAt.contains(seat))
        m_lostAt[seat] = time;
}

bool Quorum::holdsWithout(const std::set<SeatIndex> &seats, Millis lastHeard) const
{
    int counted = 0;
    int left = 0;
    for (const auto &[seat, lostAt] : m_lostAt) {
        // They count as the missing guests do, who know only of the losses that they had time to hear of.
        counted += !lostAt || *lostAt + 2 * limits::unstableAfter > lastHeard ? 1 : 0;
        left += !lostAt && !seats.contains(seat) ? 1 : 0;
    }
    return 2 * left >= counted;
}

} // namespace sudoduel
