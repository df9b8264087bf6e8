#pragma once

#include "net/wire/address.h"
#include "net/wire/credentials.h"

#include <functional>

namespace sudoduel {

/// A third computer that relays for two guests who cannot dial each other.
class Detour
{
public:
    /// Both holders of `ticket` are to bring `pass` to the relay at `address`.
    using Handler = std::function<void(const Ticket &ticket, const Address &address, const Ticket &pass)>;

    virtual ~Detour() = default;

    virtual void setHandler(Handler onRelay) = 0;
    /// Called each second while the other holder of the ticket is wanted.
    virtual void seek(const Ticket &ticket, bool wantsRelay) = 0;
};

} // namespace sudoduel
