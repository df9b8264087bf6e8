#include "net/wire/handover_messages.h"

#include "net/wire/match_layouts.h"

namespace sudoduel {

QByteArray encode(const ToGuest &message)
{
    return wire::write(message).toCbor();
}

Decoded<ToGuest> decodeToGuest(const QByteArray &payload)
{
    return wire::decodeMessage<ToGuest>(payload);
}

SeatToken tokenOf(const GuestContact &contact)
{
    const Digest digest = digestOf("SudoDuel seat token" + contact.key.toByteArray());
    SeatToken token;
    std::copy_n(digest.data.begin(), token.data.size(), token.data.begin());
    return token;
}

} // namespace sudoduel
