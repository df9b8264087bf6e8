#include "net/wire/match_messages.h"

#include "net/wire/limits.h"
#include "net/wire/match_layouts.h"
#include "net/wire/text.h"

namespace sudoduel {

template <>
inline constexpr std::optional<Phrase> wire::lastOf<Phrase> = lastPhrase;

bool isGreeting(const ToHost &message)
{
    return std::holds_alternative<to_host::Hello>(message)
           || std::holds_alternative<to_host::Rejoin>(message);
}

bool to_host::Say::isValid() const
{
    return isAcceptableLine(text, limits::chatLength);
}

bool to_member::Said::isValid() const
{
    return isAcceptableLine(text, limits::chatLength);
}

QByteArray encode(const ToHost &message)
{
    return wire::write(message).toCbor();
}

QByteArray encode(const ToMember &message)
{
    return wire::write(message).toCbor();
}

Decoded<ToHost> decodeToHost(const QByteArray &payload)
{
    return wire::decodeMessage<ToHost>(payload);
}

Decoded<ToMember> decodeToMember(const QByteArray &payload)
{
    return wire::decodeMessage<ToMember>(payload);
}

} // namespace sudoduel
