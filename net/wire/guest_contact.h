#pragma once

#include "core/match/setup.h"
#include "net/wire/address.h"
#include "net/wire/credentials.h"

#include <span>

namespace sudoduel {

/// How one guest reaches another if their host is lost. The host deals these out with the match.
struct GuestContact
{
    SeatIndex seat = 1;
    /// As the host saw it. Its `host` is empty for a guest who came through a relay.
    Address address;
    /// These two are known to that pair of guests alone, and to the first host.
    Ticket ticket;
    LinkKey key;

    Admission admission() const { return {ticket, key}; }

    static auto fields(auto &self) { return std::tie(self.seat, self.address, self.ticket, self.key); }
    bool isValid() const;
    bool operator==(const GuestContact &) const = default;
};

/// Null if there is none for that seat.
const GuestContact *contactAt(std::span<const GuestContact> contacts, SeatIndex seat);
/// Whether they are in seat order, and for seats that the match has.
bool fitsSeats(std::span<const GuestContact> contacts, const Setup &setup);

} // namespace sudoduel
