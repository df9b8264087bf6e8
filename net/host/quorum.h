#pragma once

#include "net/wire/guest_contact.h"

#include <map>
#include <set>

namespace sudoduel {

/// Tells a host when the guests that it has lost are so many that they may have chosen another. They need
/// more than half of the computers for a rated match, so a host that keeps half is the only one. Times are on
/// the clock.
class Quorum
{
public:
    /// The computers are the first host's and those of the contacts.
    explicit Quorum(std::span<const GuestContact> contacts);

    /// It was given up on at that time, and may be playing elsewhere.
    void noteLoss(SeatIndex seat, Millis time);
    /// It has left or been thrown out, and plays nowhere.
    void noteFarewell(SeatIndex seat) { m_lostAt.erase(seat); }

    /// Whether half are left without these too, who were last heard at that time.
    bool holdsWithout(const std::set<SeatIndex> &seats, Millis lastHeard) const;

private:
    std::map<SeatIndex, std::optional<Millis>> m_lostAt;
};

} // namespace sudoduel
