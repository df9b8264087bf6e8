#include "net/wire/guest_contact.h"

#include <QHostAddress>

#include <algorithm>

namespace sudoduel {

bool GuestContact::isValid() const
{
    constexpr qsizetype longestAddress = 64;
    // No name, so that a host cannot make its guests look anything up.
    const bool isNumeric = address.host.size() <= longestAddress && !QHostAddress(address.host).isNull();
    return seat > 0 && (address.host.isEmpty() || isNumeric);
}

const GuestContact *contactAt(std::span<const GuestContact> contacts, SeatIndex seat)
{
    const auto found = std::ranges::find(contacts, seat, &GuestContact::seat);
    return found == contacts.end() ? nullptr : &*found;
}

bool fitsSeats(std::span<const GuestContact> contacts, const Setup &setup)
{
    return contacts.empty()
           || (ruleOf(setup.mode).outlastsAPlayer() && contacts.back().seat < std::ssize(setup.seats)
               && std::ranges::adjacent_find(contacts, std::greater_equal(), &GuestContact::seat)
                      == contacts.end());
}

} // namespace sudoduel
